package io.github.tilebits.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.tilebits.support.Pixels;
import io.github.tilebits.support.PublicData;
import io.github.tilebits.support.Refusals;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Down;
import io.github.tilebits.terrain.PixelRule;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskImagesTest {
    private static final PixelRule OPAQUE = PixelRule.alphaAtLeast(128);
    private static final PixelRule BRIGHT = PixelRule.brightnessAtLeast(128);
    private static final byte[] NONE = {};

    @TempDir
    Path folder;

    @Test
    void everyPublicImageReadsAsAnIndependentDecoderSeesIt() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(PublicData.path("masks"))) {
            files = all.filter(path -> path.toString().endsWith(".png")).toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            byte[] bytes = Files.readAllBytes(file);
            PlainPng expected = new PlainPng(bytes);
            assertThat(Arrays.mismatch(decode(bytes).argb, expected.argb))
                    .as("%s", file)
                    .isEqualTo(-1);

            BitmapMask mask = MaskImages.read(file, OPAQUE);

            assertThat(mask.width()).isEqualTo(expected.width);
            assertThat(mask.height()).isEqualTo(expected.height);
            assertThat(mask.count())
                    .isEqualTo(Arrays.stream(expected.argb)
                            .filter(argb -> argb < 0)
                            .count());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0,1", "0,2", "0,4", "0,8", "0,16", "2,8", "2,16", "3,1", "3,2", "3,4", "3,8", "4,8", "4,16", "6,8", "6,16"
    })
    void everyKindOfPngKeepsItsLevelsAndItsTransparency(int colorType, int depth) throws IOException {
        Random random = new Random(depth);
        int channels = PlainPng.channels(colorType);
        int rowLength = 1 + (13 * channels * depth + 7) / 8;
        byte[] rows = randomBytes(random, 9 * rowLength);
        for (int y = 0; y < 9; y++) {
            rows[y * rowLength] = (byte) (y % 5);
        }
        byte[] palette = colorType == PlainPng.PALETTE ? randomBytes(random, 3 << depth) : NONE;
        ByteBuffer firstPixel = ByteBuffer.allocate(2 * channels);
        for (int channel = 0; channel < channels; channel++) {
            firstPixel.putShort((short) PlainPng.sample(Arrays.copyOfRange(rows, 1, rowLength), channel, depth));
        }
        byte[] transparency = switch (colorType) {
            case PlainPng.GREY, PlainPng.RGB -> firstPixel.array();
            case PlainPng.PALETTE -> randomBytes(random, 1 << (depth - 1));
            default -> NONE;
        };
        for (byte[] chunk : List.of(NONE, transparency)) {
            byte[] file = PlainPng.write(13, 9, depth, colorType, palette, chunk, rows);

            assertThat(decode(file).argb).isEqualTo(new PlainPng(file).argb);
        }
    }

    @Test
    void greyLevelsAreNotShiftedAndDownFlipsTheRows() throws IOException {
        byte[] rows = {0, 0, 127, (byte) 128, 0, (byte) 255, 60, 0};
        Path file = Files.write(folder.resolve("grey.png"), PlainPng.write(3, 2, 8, PlainPng.GREY, NONE, NONE, rows));

        assertThat(Pixels.of(MaskImages.read(file, BRIGHT)).toString()).endsWith("\n..#\n#..");
        assertThat(Pixels.of(MaskImages.read(file, BRIGHT, Down.NEGATIVE_Y)).toString())
                .endsWith("\n#..\n..#");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpeg"})
    void eachFormatReadsInGreyAndInColour(String format) throws IOException {
        for (int type : new int[] {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_3BYTE_BGR}) {
            assertThat(Pixels.of(read(halves(format, type)))).isEqualTo(Pixels.of(0, 0, 16, 16, (x, y) -> y >= 8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "jpeg"})
    void aFileThatLacksPixelsIsRefusedByName(String format) throws IOException {
        byte[] file = halves(format, BufferedImage.TYPE_3BYTE_BGR);
        // A GIF ends with an end code and two marker bytes, none of which holds a pixel.
        int needed = format.equals("gif") ? file.length - 3 : file.length;
        for (int length = 0; length < needed; length++) {
            byte[] cut = Arrays.copyOf(file, length);

            assertThatIOException()
                    .as("%d of %d bytes", length, file.length)
                    .isThrownBy(() -> read(cut))
                    .withMessageStartingWith("level.img: it is cut off");
        }
    }

    @Test
    void everyDamagedByteOfAPngIsRefused() throws IOException {
        byte[] file = halves("png", BufferedImage.TYPE_BYTE_INDEXED);
        for (int at = 0; at < file.length; at++) {
            byte[] damaged = file.clone();
            damaged[at] ^= (byte) 0x80;

            assertThatIOException().isThrownBy(() -> read(damaged)).withMessageStartingWith("level.img: ");
        }
    }

    @ParameterizedTest
    @CsvSource({"8193, 8192, at most 67108864", "65536, 65536, at most 67108864", "4194305, 1, at most 4194304"})
    void tooLargeAnImageIsRefusedByItsHeader(int width, int height, String limit) throws IOException {
        byte[] png = PlainPng.write(width, height, 8, PlainPng.RGBA, NONE, NONE, NONE);

        assertThatIOException()
                .isThrownBy(() -> read(png))
                .withMessageContainingAll("level.img", width + " by " + height, limit);
    }

    @Test
    void theLimitHoldsForOtherFormatsToo() {
        byte[] gif = HexFormat.of().parseHex("474946383961ffffffff800000000000ffffff2c00000000ffffffff0002024401003b");

        assertThatIOException().isThrownBy(() -> read(gif)).withMessageContaining("it is 65535 by 65535 pixels");
    }

    @Test
    void anImageWithinTheLimitButBeyondTheHeapSaysSo() throws IOException {
        assumeTrue(Runtime.getRuntime().maxMemory() <= 4L * 8192 * 8192, "needs -Xmx256m");
        byte[] png = PlainPng.write(8192, 8192, 8, PlainPng.RGBA, NONE, NONE, NONE);

        assertThatIOException().isThrownBy(() -> read(png)).withMessageStartingWith("level.img: the heap is too small");
    }

    @Test
    void aGifsFrameLiesAtItsPlaceOnTheCanvas() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(2, 3, BufferedImage.TYPE_BYTE_BINARY), "gif", out);
        byte[] gif = out.toByteArray();
        int descriptor = new String(gif, StandardCharsets.ISO_8859_1).indexOf(',');
        // The canvas's width and height, then the frame's left and top.
        gif[6] = 16;
        gif[8] = 12;
        gif[descriptor + 1] = 8;
        gif[descriptor + 3] = 8;

        BitmapMask mask = MaskImages.read(name -> new ByteArrayInputStream(gif), "a.gif", PixelRule.alphaAtLeast(128));

        assertThat(TiledTwins.bounds(mask)).containsExactly(0, 0, 16, 12);
        assertThat(TiledTwins.solid(mask)).isEqualTo(TiledTwins.box(8, 8, 2, 3));
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatIOException()
                .isThrownBy(() -> MaskImages.read(folder.resolve("gone.png"), OPAQUE))
                .isInstanceOf(FileNotFoundException.class)
                .withMessageContaining("gone.png");
    }

    @Test
    void aDecoderMustGiveAsManyPixelsAsItSays() {
        Refusals.assertRefused(
                () -> new ArgbImage(new int[5], 2, 3), "argb.length must be width * height, 6, but is 5");
    }

    @Test
    void withoutImageIoACallersDecoderWorksAndTheDefaultNamesTheModule() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules=java.base",
                        "--class-path=" + System.getProperty("java.class.path"),
                        WithoutDesktop.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes()))
                .contains("top is solid: true", "level.img: decoding it needs ImageIO", "java.desktop");
        assertThat(java.waitFor()).isZero();
    }

    /** Runs in a JVM that has only {@code java.base}. */
    static final class WithoutDesktop {
        private WithoutDesktop() {}

        public static void main(String[] args) throws IOException {
            FileOpener opener = name -> new ByteArrayInputStream(new byte[] {(byte) 200});
            ImageDecoder decoder = bytes -> new ArgbImage(new int[] {bytes.read() << 24, 0}, 1, 2);
            PixelRule opaque = PixelRule.alphaAtLeast(128);
            BitmapMask mask = MaskImages.read(opener, decoder, "level.img", opaque, Down.NEGATIVE_Y);
            System.out.println("top is solid: " + mask.isSolid(0, 1));
            try {
                MaskImages.read(opener, "level.img", opaque);
            } catch (IOException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    /** 16 by 16 pixels, at level 100 above and 160 below. */
    private static byte[] halves(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, type);
        int[] samples = new int[16 * 16 * image.getRaster().getNumBands()];
        Arrays.setAll(samples, i -> i < samples.length / 2 ? 100 : 160);
        image.getRaster().setPixels(0, 0, 16, 16, samples);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, file)).isTrue();
        return file.toByteArray();
    }

    private static byte[] randomBytes(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static BitmapMask read(byte[] file) throws IOException {
        return MaskImages.read(name -> new ByteArrayInputStream(file), "level.img", BRIGHT);
    }

    private static ArgbImage decode(byte[] file) throws IOException {
        return MaskImages.decodeWithImageIo(new ByteArrayInputStream(file));
    }
}
