package android.graphics;

/** Each letter is a solid square, and a bold one is twice as wide. */
public class Paint {
    float size;
    int color;
    private Typeface typeface;

    public Paint(int flags) {}

    public Typeface setTypeface(Typeface typeface) { return this.typeface = typeface; }
    public void setTextSize(float size) { this.size = size; }
    public void setColor(int color) { this.color = color; }
    public float measureText(String text) {
        return text.codePoints().count() * size * (1 + typeface.style());
    }
}
