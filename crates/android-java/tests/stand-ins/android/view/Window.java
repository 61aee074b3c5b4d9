package android.view;

public class Window {
    public int softInputMode;

    public void setSoftInputMode(int mode) { softInputMode = mode; }
}
