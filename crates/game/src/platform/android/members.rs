//! Every Java method that the game calls or overrides, from Rust or from smali. `cargo xtask apk`
//! compiles this file too, and checks the table against the activity and the platform's classes.

/// A method of a platform class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    /// The class that declares it.
    pub class: &'static str,
    /// Its name, which is `<init>` for a constructor.
    pub name: &'static str,
    /// Its JNI signature.
    pub signature: &'static str,
}

macro_rules! methods {
    ($($class:literal { $($constant:ident = $name:literal $signature:literal;)* })*) => {
        $($(pub const $constant: Method =
            Method { class: $class, name: $name, signature: $signature };)*)*
        pub const ALL: &[Method] = &[$($($constant,)*)*];
    };
}

methods! {
    "android/app/Activity" {
        GET_INTENT = "getIntent" "()Landroid/content/Intent;";
        GET_WINDOW = "getWindow" "()Landroid/view/Window;";
        MOVE_TASK_TO_BACK = "moveTaskToBack" "(Z)Z";
        ON_ACTIVITY_RESULT = "onActivityResult" "(IILandroid/content/Intent;)V";
        ON_NEW_INTENT = "onNewIntent" "(Landroid/content/Intent;)V";
        START_ACTIVITY = "startActivity" "(Landroid/content/Intent;)V";
        START_ACTIVITY_FOR_RESULT = "startActivityForResult" "(Landroid/content/Intent;I)V";
    }
    "android/app/AlertDialog$Builder" {
        NEW_DIALOG_BUILDER = "<init>" "(Landroid/content/Context;)V";
        CREATE_DIALOG = "create" "()Landroid/app/AlertDialog;";
        SET_NEGATIVE_BUTTON = "setNegativeButton"
            "(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)\
             Landroid/app/AlertDialog$Builder;";
        SET_ON_CANCEL_LISTENER = "setOnCancelListener"
            "(Landroid/content/DialogInterface$OnCancelListener;)Landroid/app/AlertDialog$Builder;";
        SET_POSITIVE_BUTTON = "setPositiveButton"
            "(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)\
             Landroid/app/AlertDialog$Builder;";
        SET_TITLE = "setTitle" "(Ljava/lang/CharSequence;)Landroid/app/AlertDialog$Builder;";
        SET_VIEW = "setView" "(Landroid/view/View;)Landroid/app/AlertDialog$Builder;";
    }
    "android/app/Dialog" {
        DISMISS = "dismiss" "()V";
        GET_DIALOG_WINDOW = "getWindow" "()Landroid/view/Window;";
        SHOW = "show" "()V";
    }
    "android/app/NativeActivity" {
        NEW_NATIVE_ACTIVITY = "<init>" "()V";
        ON_CREATE = "onCreate" "(Landroid/os/Bundle;)V";
        ON_DESTROY = "onDestroy" "()V";
        ON_GLOBAL_LAYOUT = "onGlobalLayout" "()V";
    }
    "android/content/ClipData" {
        GET_ITEM_AT = "getItemAt" "(I)Landroid/content/ClipData$Item;";
    }
    "android/content/ClipData$Item" {
        GET_ITEM_TEXT = "getText" "()Ljava/lang/CharSequence;";
    }
    "android/content/ClipboardManager" {
        GET_PRIMARY_CLIP = "getPrimaryClip" "()Landroid/content/ClipData;";
    }
    "android/content/ContentResolver" {
        OPEN_INPUT_STREAM = "openInputStream" "(Landroid/net/Uri;)Ljava/io/InputStream;";
        OPEN_OUTPUT_STREAM = "openOutputStream"
            "(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;";
        QUERY = "query"
            "(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;\
             Ljava/lang/String;)Landroid/database/Cursor;";
    }
    "android/content/Context" {
        GET_CONTENT_RESOLVER = "getContentResolver" "()Landroid/content/ContentResolver;";
        GET_SYSTEM_SERVICE = "getSystemService" "(Ljava/lang/String;)Ljava/lang/Object;";
    }
    "android/content/DialogInterface$OnCancelListener" {
        ON_CANCEL = "onCancel" "(Landroid/content/DialogInterface;)V";
    }
    "android/content/DialogInterface$OnClickListener" {
        ON_CLICK = "onClick" "(Landroid/content/DialogInterface;I)V";
    }
    "android/content/Intent" {
        NEW_INTENT = "<init>" "(Ljava/lang/String;)V";
        ADD_CATEGORY = "addCategory" "(Ljava/lang/String;)Landroid/content/Intent;";
        CREATE_CHOOSER = "createChooser"
            "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;";
        GET_DATA = "getData" "()Landroid/net/Uri;";
        GET_DATA_STRING = "getDataString" "()Ljava/lang/String;";
        GET_FLAGS = "getFlags" "()I";
        GET_TEXT_EXTRA = "getCharSequenceExtra" "(Ljava/lang/String;)Ljava/lang/CharSequence;";
        PUT_EXTRA = "putExtra" "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;";
        SET_TYPE = "setType" "(Ljava/lang/String;)Landroid/content/Intent;";
    }
    "android/database/Cursor" {
        GET_COLUMN_INDEX = "getColumnIndexOrThrow" "(Ljava/lang/String;)I";
        GET_STRING = "getString" "(I)Ljava/lang/String;";
        MOVE_TO_FIRST = "moveToFirst" "()Z";
    }
    "android/view/View" {
        PERFORM_HAPTIC_FEEDBACK = "performHapticFeedback" "(I)Z";
        REQUEST_FOCUS = "requestFocus" "()Z";
        SET_PADDING = "setPadding" "(IIII)V";
    }
    "android/view/ViewGroup" {
        ADD_VIEW = "addView" "(Landroid/view/View;)V";
    }
    "android/view/Window" {
        GET_DECOR_VIEW = "getDecorView" "()Landroid/view/View;";
        SET_SOFT_INPUT_MODE = "setSoftInputMode" "(I)V";
    }
    "android/widget/EditText" {
        NEW_EDIT_TEXT = "<init>" "(Landroid/content/Context;)V";
    }
    "android/widget/FrameLayout" {
        NEW_FRAME_LAYOUT = "<init>" "(Landroid/content/Context;)V";
    }
    "android/widget/TextView" {
        GET_TEXT = "getText" "()Ljava/lang/CharSequence;";
        SET_IME_OPTIONS = "setImeOptions" "(I)V";
        SET_INPUT_TYPE = "setInputType" "(I)V";
        SET_ON_EDITOR_ACTION_LISTENER = "setOnEditorActionListener"
            "(Landroid/widget/TextView$OnEditorActionListener;)V";
        SET_SELECT_ALL_ON_FOCUS = "setSelectAllOnFocus" "(Z)V";
        SET_TEXT = "setText" "(Ljava/lang/CharSequence;)V";
    }
    "android/widget/TextView$OnEditorActionListener" {
        ON_EDITOR_ACTION = "onEditorAction" "(Landroid/widget/TextView;ILandroid/view/KeyEvent;)Z";
    }
    "java/io/Closeable" {
        CLOSE = "close" "()V";
    }
    "java/io/InputStream" {
        READ = "read" "([B)I";
    }
    "java/io/OutputStream" {
        WRITE = "write" "([B)V";
    }
    "java/lang/Object" {
        TO_STRING = "toString" "()Ljava/lang/String;";
    }
    "java/lang/System" {
        LOAD_LIBRARY = "loadLibrary" "(Ljava/lang/String;)V";
    }
}
