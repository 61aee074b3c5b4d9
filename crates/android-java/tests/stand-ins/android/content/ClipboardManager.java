package android.content;

public class ClipboardManager {
    public static final ClipboardManager ONE = new ClipboardManager();
    public ClipData clip;

    public ClipData getPrimaryClip() { return clip; }
}
