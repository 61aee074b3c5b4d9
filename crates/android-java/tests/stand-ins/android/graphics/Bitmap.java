package android.graphics;

public record Bitmap(int[][] rows) {
    public enum Config { ARGB_8888 }

    public static Bitmap createBitmap(int width, int height, Config config) {
        return new Bitmap(new int[height][width]);
    }

    public void getPixels(int[] pixels, int offset, int stride, int x, int y, int width, int height) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(rows[y + row], x, pixels, offset + row * stride, width);
        }
    }
}
