package android.app;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.DialogInterface;
import android.content.Intent;
import android.widget.TextView;

/** Stands in for the game's activity. Its methods that take a string set up a test. */
public class Activity extends Context
        implements DialogInterface.OnCancelListener, DialogInterface.OnClickListener,
                TextView.OnEditorActionListener {
    /** What lies over the game. */
    public Object showing;
    private String refusal;

    public void startActivity(Intent intent) {
        if (refusal != null) throw new IllegalStateException(refusal);
        showing = intent;
    }

    @Override public String toString() { return String.valueOf(showing); }

    public Object refuse(String words) { return refusal = words; }

    public Object type(String keys) {
        ((AlertDialog) showing).field().type(keys);
        return null;
    }

    /** An empty text stands for a picture. */
    public Object copy(String text) {
        var item = new ClipData.Item(text.isEmpty() ? null : new StringBuilder(text));
        return ClipboardManager.ONE.clip = new ClipData(item);
    }

    public Object shared(String text) {
        return new Intent("SEND").putExtra("android.intent.extra.TEXT", text);
    }

    public Object viewed(String link) {
        var intent = new Intent("VIEW");
        intent.data = link.isEmpty() ? null : link;
        return intent;
    }

    public Object viewedFromRecentApps(String link) {
        var intent = (Intent) viewed(link);
        intent.flags = 0x10100000;
        return intent;
    }
}
