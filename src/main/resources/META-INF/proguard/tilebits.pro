# Rules for R8 and ProGuard. Tilebits uses no reflection, so all of it may be removed or renamed.

# Annotations, and the optional libraries of the level readers. A file that needs a missing one is refused when it is read.
-dontwarn org.jspecify.annotations.**
-dontwarn com.google.gson.**
-dontwarn com.github.luben.zstd.**

# Android has no ImageIO. Only the default image decoder uses it.
-dontwarn io.github.tilebits.maps.internal.ImageIoDecoder*

# These cannot load without their library. Inlined, they would stop their callers from loading too.
-keep,allowshrinking,allowobfuscation class
        io.github.tilebits.maps.internal.ImageIoDecoder*,
        io.github.tilebits.maps.internal.JsonTreeParser*,
        io.github.tilebits.maps.internal.ZstdDecoder {
    <methods>;
}

# The native half of zstd-jni finds these by name.
-keepclasseswithmembers class com.github.luben.zstd.ZstdInputStreamNoFinalizer {
    long srcPos;
    long dstPos;
}
-keepclasseswithmembernames class com.github.luben.zstd.** {
    native <methods>;
}
