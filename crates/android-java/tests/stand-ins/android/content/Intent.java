package android.content;

import java.util.Map;
import java.util.TreeMap;

public class Intent {
    private final String action;
    private final Map<String, CharSequence> extras = new TreeMap<>();
    private String type;
    public String data;
    public int flags;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("choose " + title + ": " + target);
    }

    public Intent setType(String type) { this.type = type; return this; }
    public Intent putExtra(String key, String value) { extras.put(key, value); return this; }
    public CharSequence getCharSequenceExtra(String key) { return extras.get(key); }
    public String getDataString() { return data; }
    public int getFlags() { return flags; }

    @Override public String toString() {
        return type == null ? action : action + " " + type + " " + extras;
    }
}
