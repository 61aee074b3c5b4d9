# The activity only hands its events to crates/game/src/platform/android/entry.rs.
.class public final Lgame/conicgolf/MainActivity;
.super Landroid/app/NativeActivity;

# For the text dialog.
.implements Landroid/content/DialogInterface$OnCancelListener;
.implements Landroid/content/DialogInterface$OnClickListener;
.implements Landroid/widget/TextView$OnEditorActionListener;

# NativeActivity opens the library too, but not in a way that lets Java find native methods in it.
.method static constructor <clinit>()V
    .registers 1
    const-string v0, "conic_golf"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

# An activity that is restored has had its first intent already.
.method protected onCreate(Landroid/os/Bundle;)V
    .registers 3
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    if-nez p1, :restored
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    invoke-virtual {p0, v0}, Lgame/conicgolf/MainActivity;->onNewIntent(Landroid/content/Intent;)V
    :restored
    return-void
.end method

.method public onGlobalLayout()V
    .registers 1
    invoke-super {p0}, Landroid/app/NativeActivity;->onGlobalLayout()V
    invoke-direct {p0}, Lgame/conicgolf/MainActivity;->onLaidOut()V
    return-void
.end method

.method private native onLaidOut()V
.end method

.method protected native onActivityResult(IILandroid/content/Intent;)V
.end method

.method protected native onDestroy()V
.end method

.method protected native onNewIntent(Landroid/content/Intent;)V
.end method

.method public native onCancel(Landroid/content/DialogInterface;)V
.end method

.method public native onClick(Landroid/content/DialogInterface;I)V
.end method

.method public native onEditorAction(Landroid/widget/TextView;ILandroid/view/KeyEvent;)Z
.end method
