package android.graphics;

public record Typeface(int style) {
    public static Typeface defaultFromStyle(int style) { return new Typeface(style); }
}
