package android.view;

public class View {
    public boolean hasFocus;
    public int padding;

    public boolean requestFocus() { return hasFocus = true; }
    public void setPadding(int left, int top, int right, int bottom) { padding = left; }
}
