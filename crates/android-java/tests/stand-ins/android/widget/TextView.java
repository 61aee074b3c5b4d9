package android.widget;

import android.view.View;

public class TextView extends View {
    public interface OnEditorActionListener {}

    public int keyboard;
    public OnEditorActionListener listener;
    private final StringBuilder text = new StringBuilder();
    private boolean takesOnlyDigits, selectsAll;

    /** As on Android, this sets a filter along with the keyboard. */
    public void setInputType(int type) { keyboard = type; takesOnlyDigits = (type & 0xF) == 2; }
    public void setRawInputType(int type) { keyboard = type; }
    public void setImeOptions(int options) {}
    public void setOnEditorActionListener(OnEditorActionListener it) { listener = it; }
    public void setSelectAllOnFocus(boolean selects) { selectsAll = selects; }
    public void setText(CharSequence words) { text.replace(0, text.length(), words.toString()); }
    public CharSequence getText() { return text; }

    /** Plays the player's part. */
    public void type(String keys) {
        if (selectsAll) text.setLength(0);
        if (hasFocus) text.append(takesOnlyDigits ? keys.replaceAll("[^-0-9.]", "") : keys);
    }
}
