package android.graphics;

import java.util.Arrays;

public record Canvas(Bitmap bitmap) {
    public void drawText(String text, float x, float y, Paint paint) {
        for (int row = (int) (y - paint.size); row < y; row++) {
            Arrays.fill(bitmap.rows()[row], (int) x, (int) (x + paint.measureText(text)), paint.color);
        }
    }
}
