package android.content;

public interface DialogInterface {
    interface OnCancelListener {}

    interface OnClickListener {}
}
