package android.widget;

import android.app.Activity;
import android.content.Context;

public record Toast(Context context, CharSequence text) {
    public static Toast makeText(Context context, CharSequence text, int duration) {
        return new Toast(context, text);
    }

    public void show() { ((Activity) context).showing = text; }
}
