package android.content;

public class Context {
    public Object getSystemService(String name) {
        return name.equals("clipboard") ? ClipboardManager.ONE : null;
    }
}
