//! Every Java method that the game calls or overrides, from Rust or from smali, with the API level
//! that brought it. `cargo xtask apk` checks the activity against this table.
//!
//! The signatures and levels follow `sdk/api-versions.xml` in AOSP's `platform/development`, at API
//! level 25. It lists an override only under the supertype, so an override here has the level of
//! its class.

/// A method of a platform class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    /// The class that declares it.
    pub class: &'static str,
    /// Its name, which is `<init>` for a constructor.
    pub name: &'static str,
    /// Its JNI signature.
    pub signature: &'static str,
    /// The first API level that has it.
    pub since: u32,
}

macro_rules! methods {
    ($($class:literal {
        $($constant:ident = $name:literal $signature:literal since $since:literal;)*
    })*) => {
        $($(#[doc = concat!("`", $class, ".", $name, "`")]
        pub const $constant: Method =
            Method { class: $class, name: $name, signature: $signature, since: $since };)*)*
        /// The whole table.
        pub const ALL: &[Method] = &[$($($constant,)*)*];
    };
}

methods! {
    "android/app/Activity" {
        GET_INTENT = "getIntent" "()Landroid/content/Intent;" since 1;
        GET_WINDOW = "getWindow" "()Landroid/view/Window;" since 1;
        MOVE_TASK_TO_BACK = "moveTaskToBack" "(Z)Z" since 1;
        ON_ACTIVITY_RESULT = "onActivityResult" "(IILandroid/content/Intent;)V" since 1;
        ON_NEW_INTENT = "onNewIntent" "(Landroid/content/Intent;)V" since 1;
        START_ACTIVITY = "startActivity" "(Landroid/content/Intent;)V" since 1;
        START_ACTIVITY_FOR_RESULT = "startActivityForResult" "(Landroid/content/Intent;I)V" since 1;
    }
    "android/app/AlertDialog$Builder" {
        NEW_DIALOG_BUILDER = "<init>" "(Landroid/content/Context;)V" since 1;
        CREATE_DIALOG = "create" "()Landroid/app/AlertDialog;" since 1;
        SET_NEGATIVE_BUTTON = "setNegativeButton"
            "(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)\
             Landroid/app/AlertDialog$Builder;" since 1;
        SET_ON_CANCEL_LISTENER = "setOnCancelListener"
            "(Landroid/content/DialogInterface$OnCancelListener;)\
             Landroid/app/AlertDialog$Builder;" since 1;
        SET_POSITIVE_BUTTON = "setPositiveButton"
            "(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)\
             Landroid/app/AlertDialog$Builder;" since 1;
        SET_TITLE = "setTitle"
            "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;" since 1;
        SET_VIEW = "setView" "(Landroid/view/View;)Landroid/app/AlertDialog$Builder;" since 1;
    }
    "android/app/Dialog" {
        DISMISS = "dismiss" "()V" since 1;
        GET_DIALOG_WINDOW = "getWindow" "()Landroid/view/Window;" since 1;
        SHOW = "show" "()V" since 1;
    }
    "android/app/NativeActivity" {
        NEW_NATIVE_ACTIVITY = "<init>" "()V" since 9;
        ON_CREATE = "onCreate" "(Landroid/os/Bundle;)V" since 9;
        ON_DESTROY = "onDestroy" "()V" since 9;
        ON_GLOBAL_LAYOUT = "onGlobalLayout" "()V" since 9;
    }
    "android/content/ClipData" {
        GET_ITEM_AT = "getItemAt" "(I)Landroid/content/ClipData$Item;" since 11;
    }
    "android/content/ClipData$Item" {
        GET_ITEM_TEXT = "getText" "()Ljava/lang/CharSequence;" since 11;
    }
    "android/content/ClipboardManager" {
        GET_PRIMARY_CLIP = "getPrimaryClip" "()Landroid/content/ClipData;" since 11;
    }
    "android/content/ContentResolver" {
        OPEN_INPUT_STREAM = "openInputStream" "(Landroid/net/Uri;)Ljava/io/InputStream;" since 1;
        OPEN_OUTPUT_STREAM = "openOutputStream"
            "(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;" since 3;
        QUERY = "query"
            "(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;\
             Ljava/lang/String;)Landroid/database/Cursor;" since 1;
    }
    "android/content/Context" {
        GET_CONTENT_RESOLVER = "getContentResolver" "()Landroid/content/ContentResolver;" since 1;
        GET_SYSTEM_SERVICE = "getSystemService" "(Ljava/lang/String;)Ljava/lang/Object;" since 1;
    }
    "android/content/DialogInterface$OnCancelListener" {
        ON_CANCEL = "onCancel" "(Landroid/content/DialogInterface;)V" since 1;
    }
    "android/content/DialogInterface$OnClickListener" {
        ON_CLICK = "onClick" "(Landroid/content/DialogInterface;I)V" since 1;
    }
    "android/content/Intent" {
        NEW_INTENT = "<init>" "(Ljava/lang/String;)V" since 1;
        ADD_CATEGORY = "addCategory" "(Ljava/lang/String;)Landroid/content/Intent;" since 1;
        CREATE_CHOOSER = "createChooser"
            "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;" since 1;
        GET_DATA = "getData" "()Landroid/net/Uri;" since 1;
        GET_DATA_STRING = "getDataString" "()Ljava/lang/String;" since 1;
        GET_FLAGS = "getFlags" "()I" since 1;
        GET_TEXT_EXTRA = "getCharSequenceExtra"
            "(Ljava/lang/String;)Ljava/lang/CharSequence;" since 1;
        PUT_EXTRA = "putExtra"
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;" since 1;
        SET_TYPE = "setType" "(Ljava/lang/String;)Landroid/content/Intent;" since 1;
    }
    "android/database/Cursor" {
        GET_COLUMN_INDEX = "getColumnIndexOrThrow" "(Ljava/lang/String;)I" since 1;
        GET_STRING = "getString" "(I)Ljava/lang/String;" since 1;
        MOVE_TO_FIRST = "moveToFirst" "()Z" since 1;
    }
    "android/graphics/Bitmap" {
        CREATE_BITMAP = "createBitmap"
            "(IILandroid/graphics/Bitmap$Config;)Landroid/graphics/Bitmap;" since 1;
        GET_PIXELS = "getPixels" "([IIIIIII)V" since 1;
    }
    "android/graphics/Bitmap$Config" {
        BITMAP_CONFIG = "valueOf" "(Ljava/lang/String;)Landroid/graphics/Bitmap$Config;" since 1;
    }
    "android/graphics/Canvas" {
        NEW_CANVAS = "<init>" "(Landroid/graphics/Bitmap;)V" since 1;
        DRAW_TEXT = "drawText" "(Ljava/lang/String;FFLandroid/graphics/Paint;)V" since 1;
    }
    "android/graphics/Paint" {
        NEW_PAINT = "<init>" "(I)V" since 1;
        MEASURE_TEXT = "measureText" "(Ljava/lang/String;)F" since 1;
        SET_COLOR = "setColor" "(I)V" since 1;
        SET_TEXT_SIZE = "setTextSize" "(F)V" since 1;
        SET_TYPEFACE = "setTypeface"
            "(Landroid/graphics/Typeface;)Landroid/graphics/Typeface;" since 1;
    }
    "android/graphics/Typeface" {
        DEFAULT_TYPEFACE = "defaultFromStyle" "(I)Landroid/graphics/Typeface;" since 1;
    }
    "android/view/View" {
        PERFORM_HAPTIC_FEEDBACK = "performHapticFeedback" "(I)Z" since 3;
        REQUEST_FOCUS = "requestFocus" "()Z" since 1;
        SET_PADDING = "setPadding" "(IIII)V" since 1;
    }
    "android/view/ViewGroup" {
        ADD_VIEW = "addView" "(Landroid/view/View;)V" since 1;
    }
    "android/view/Window" {
        GET_DECOR_VIEW = "getDecorView" "()Landroid/view/View;" since 1;
        SET_SOFT_INPUT_MODE = "setSoftInputMode" "(I)V" since 3;
    }
    "android/widget/EditText" {
        NEW_EDIT_TEXT = "<init>" "(Landroid/content/Context;)V" since 1;
    }
    "android/widget/FrameLayout" {
        NEW_FRAME_LAYOUT = "<init>" "(Landroid/content/Context;)V" since 1;
    }
    "android/widget/TextView" {
        GET_TEXT = "getText" "()Ljava/lang/CharSequence;" since 1;
        SET_IME_OPTIONS = "setImeOptions" "(I)V" since 3;
        SET_INPUT_TYPE = "setInputType" "(I)V" since 3;
        SET_ON_EDITOR_ACTION_LISTENER = "setOnEditorActionListener"
            "(Landroid/widget/TextView$OnEditorActionListener;)V" since 3;
        SET_RAW_INPUT_TYPE = "setRawInputType" "(I)V" since 3;
        SET_SELECT_ALL_ON_FOCUS = "setSelectAllOnFocus" "(Z)V" since 1;
        SET_TEXT = "setText" "(Ljava/lang/CharSequence;)V" since 1;
    }
    "android/widget/TextView$OnEditorActionListener" {
        ON_EDITOR_ACTION = "onEditorAction"
            "(Landroid/widget/TextView;ILandroid/view/KeyEvent;)Z" since 3;
    }
    "android/widget/Toast" {
        MAKE_TOAST = "makeText"
            "(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;" since 1;
        SHOW_TOAST = "show" "()V" since 1;
    }
    "java/io/Closeable" {
        CLOSE = "close" "()V" since 1;
    }
    "java/io/InputStream" {
        READ = "read" "([B)I" since 1;
    }
    "java/io/OutputStream" {
        WRITE = "write" "([B)V" since 1;
    }
    "java/lang/Object" {
        TO_STRING = "toString" "()Ljava/lang/String;" since 1;
    }
    "java/lang/System" {
        LOAD_LIBRARY = "loadLibrary" "(Ljava/lang/String;)V" since 1;
    }
}
