package android.app;

import android.content.Context;
import android.content.DialogInterface.OnCancelListener;
import android.content.DialogInterface.OnClickListener;
import android.view.View;
import android.view.Window;
import android.widget.EditText;
import android.widget.FrameLayout;

public class AlertDialog {
    private final Window window = new Window();
    private final StringBuilder words = new StringBuilder();
    private Activity activity;
    private FrameLayout frame;

    public static class Builder {
        private final AlertDialog made = new AlertDialog();

        public Builder(Context context) { made.activity = (Activity) context; }

        public Builder setTitle(CharSequence title) { made.words.append(title); return this; }
        public Builder setView(View view) { made.frame = (FrameLayout) view; return this; }
        public Builder setOnCancelListener(OnCancelListener listener) { return this; }
        public Builder setPositiveButton(CharSequence label, OnClickListener listener) {
            return setTitle(" +" + label);
        }
        public Builder setNegativeButton(CharSequence label, OnClickListener listener) {
            return setTitle(" -" + label);
        }
        public AlertDialog create() { return made; }
    }

    public Window getWindow() { return window; }
    public void show() { activity.showing = this; }
    public void dismiss() { activity.showing = null; }

    EditText field() { return (EditText) frame.child; }

    @Override public String toString() {
        String form = "%s, keyboard %x, mode %d, margin %d";
        return form.formatted(words, field().keyboard, window.softInputMode, frame.padding);
    }
}
