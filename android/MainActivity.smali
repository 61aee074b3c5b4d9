# The activity only hands its events to crates/game/src/platform/android/entry.rs.
.class public final Lgame/conicgolf/MainActivity;
.super Landroid/app/NativeActivity;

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
