package io.github.tilebits.masks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.tilebits.support.Pixels;
import io.github.tilebits.terrain.BitmapMask;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskStreamsTest {
    private static final int WORLD = 1 << 22;
    private static final int MOST_BLOCKS = 1 << 18;

    /** It has every kind of record, skipped blocks, and blocks that overhang the bounds. */
    private static final Path VERSION_1 = Path.of("src/test/resources/masks/version-1.mask");

    @Property(seed = "1", tries = 300)
    void aMaskLoadsAsItWasSaved(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        BitmapMask mask = Pixels.randomMaskAnywhere(random, 300);
        speckle(mask, random, random.nextInt(1 << random.nextInt(14)));

        assertThat(Pixels.of(load(save(mask)))).isEqualTo(Pixels.of(mask));
    }

    @Property(seed = "2", tries = 100)
    void theBytesDependOnThePixelsAndNotOnTheirHistory(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        BitmapMask shape = Pixels.randomMask(random, 300);
        BitmapMask direct = BitmapMask.unbounded();
        direct.stamp(shape, 0, 0);
        BitmapMask roundabout = BitmapMask.unbounded();
        roundabout.fillRect(-900, -900, 1800, 1800);
        roundabout.erase(shape, 0, 0);
        BitmapMask outside = roundabout.copy();
        roundabout.stamp(shape, 0, 0);
        roundabout.erase(outside, 0, 0);

        assertThat(save(roundabout)).isEqualTo(save(direct));
    }

    @Test
    void versionOneStaysAsItIs() throws IOException {
        byte[] file = Files.readAllBytes(VERSION_1);

        assertThat(Pixels.of(load(file))).isEqualTo(Pixels.of(-70, 5, 200, 130, (x, y) -> isInFixture(x + 70, y - 5)));
        assertThat(save(load(file))).isEqualTo(file);
    }

    private static boolean isInFixture(int x, int y) {
        if (y < 64) {
            return x < 128 || (x >= 192 && x + y < 230);
        }
        return (x >= 64 && x < 128 && (x * x + 3 * y * y + x * y) % 7 < 3) || (x == 199 && y == 129);
    }

    @Test
    void aMaskWithNoPixelsKeepsItsBounds() throws IOException {
        BitmapMask none = new BitmapMask(3, -4, 0, 7);

        assertThat(Pixels.of(load(save(none)))).isEqualTo(Pixels.of(none));
    }

    @Test
    void anUnboundedMaskKeepsTheCornersOfTheWorld() throws IOException {
        BitmapMask mask = BitmapMask.unbounded();
        int[] edges = {-WORLD, WORLD - 1};
        for (int corner = 0; corner < 4; corner++) {
            mask.set(edges[corner % 2], edges[corner / 2], true);
        }

        BitmapMask loaded = load(save(mask));

        assertThat(new int[] {loaded.minX(), loaded.minY(), loaded.width(), loaded.height()})
                .containsExactly(-WORLD, -WORLD, 2 * WORLD, 2 * WORLD);
        assertThat(loaded.count()).isEqualTo(4).isEqualTo(loaded.overlapArea(mask, 0, 0));
    }

    @Test
    void theLargestSolidAreaTakesAFewBytes() throws IOException {
        BitmapMask mask = new BitmapMask(32_768, 32_768);
        mask.fillRect(0, 0, 32_768, 32_768);
        byte[] bytes = save(mask);

        assertThat(bytes).hasSize(42);
        assertThat(load(bytes).count()).isEqualTo(1L << 30);
    }

    @Test
    void theMaskThatTakesTheMostMemoryLoadsAndSaves() throws IOException {
        byte[] onePixelEach = HexFormat.of().parseHex("000101ff1f".repeat(MOST_BLOCKS));
        byte[] bytes = file(-WORLD, 2 * WORLD, MOST_BLOCKS, onePixelEach);

        BitmapMask mask = load(bytes);

        assertThat(mask.count()).isEqualTo(MOST_BLOCKS);
        assertThat(Arrays.mismatch(save(mask), bytes)).isEqualTo(-1);
    }

    @Test
    void noiseTakesLittleMoreThanABitAPixel() throws IOException {
        BitmapMask mask = new BitmapMask(512, 512);
        speckle(mask, new Random(3), 100_000);

        assertThat(save(mask)).hasSize(37 + 64 * 514);
    }

    @Test
    void masksSitAmongOtherDataInAStreamThatTrickles() throws IOException {
        BitmapMask large = new BitmapMask(400, 400);
        speckle(large, new Random(4), 50_000);
        BitmapMask empty = new BitmapMask(5, 5);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MaskStreams.save(large, out);
        MaskStreams.save(empty, out);
        out.write(42);
        InputStream in = new ByteArrayInputStream(out.toByteArray()) {
            @Override
            public int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1000));
            }
        };

        assertThat(Pixels.of(MaskStreams.load(in))).isEqualTo(Pixels.of(large));
        assertThat(Pixels.of(MaskStreams.load(in))).isEqualTo(Pixels.of(empty));
        assertThat(in.readAllBytes()).containsExactly(42);
    }

    @Test
    void everyCutIsRefused() throws IOException {
        byte[] file = Files.readAllBytes(VERSION_1);
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);

            assertThatIOException()
                    .isThrownBy(() -> load(cut))
                    .isInstanceOf(EOFException.class)
                    .withMessageContaining("cut off");
        }
    }

    @Test
    void everyFlippedBitIsRefused() throws IOException {
        byte[] file = Files.readAllBytes(VERSION_1);
        for (int bit = 0; bit < 8 * file.length; bit++) {
            byte[] damaged = file.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));

            assertThatIOException().isThrownBy(() -> load(damaged));
        }
    }

    @Test
    void otherDataAndLaterVersionsAreNamed() throws IOException {
        byte[] later = Files.readAllBytes(VERSION_1);
        later[4] = 2;

        assertThatIOException().isThrownBy(() -> load(new byte[100])).withMessageContaining("not a saved mask");
        assertThatIOException().isThrownBy(() -> load(later)).withMessageContaining("of version 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | -1      | 0      | ''             | width must be at least 0
            1 | 4194304 | 0      | ''             | must stay within the world
            0 | 4194304 | 262145 | 0000818010     | the number of blocks must be from 0 to 262144
            0 | 64      | 0      | 00             | the length of the body must be from 0 to 0
            0 | 4194304 | 1      | 0000ffffffff0f | a run of solid blocks must be from 1 to 1
            0 | 64      | 1      | 000000         | a run of solid blocks must be from 1 to 1
            0 | 64      | 1      | 010001         | block 1 lies outside the bounds
            0 | 63      | 1      | 000001         | block 0 has a solid pixel outside the bounds
            0 | 64      | 1      | 0003           | no record of kind 3
            0 | 64      | 1      | 0001018020     | the gap before a corner must be from 0 to 4095
            0 | 64      | 1      | 808080808000   | longer than 5 bytes
            0 | 128     | 2      | 000001         | run past its end
            0 | 64      | 1      | 00000100       | stop short
            """)
    void impossibleDataIsRefusedThoughItsChecksumsMatch(int min, int side, int blocks, String body, String cause) {
        byte[] bytes = file(min, side, blocks, HexFormat.of().parseHex(body));

        assertThatIOException().isThrownBy(() -> load(bytes)).withMessageContaining(cause);
    }

    private static void speckle(BitmapMask mask, Random random, int specks) {
        for (int i = 0; i < specks; i++) {
            mask.set(mask.minX() + random.nextInt(mask.width()), mask.minY() + random.nextInt(mask.height()), true);
        }
    }

    /** A square mask with the given body. */
    private static byte[] file(int min, int side, int blocks, byte[] body) {
        ByteBuffer file = ByteBuffer.allocate(37 + body.length);
        file.put("TBMK\1".getBytes(StandardCharsets.US_ASCII));
        file.putInt(min).putInt(min).putInt(side).putInt(side).putInt(blocks).putInt(body.length);
        return file.putInt(crc(Arrays.copyOf(file.array(), 29)))
                .put(body)
                .putInt(crc(body))
                .array();
    }

    private static int crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static byte[] save(BitmapMask mask) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MaskStreams.save(mask, out);
        return out.toByteArray();
    }

    private static BitmapMask load(byte[] bytes) throws IOException {
        return MaskStreams.load(new ByteArrayInputStream(bytes));
    }
}
