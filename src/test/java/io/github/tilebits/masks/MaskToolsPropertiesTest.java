package io.github.tilebits.masks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.internal.util.Ints;
import io.github.tilebits.internal.util.World;
import io.github.tilebits.support.Pixels;
import io.github.tilebits.terrain.BitmapMask;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Random;
import java.util.function.BiPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MaskToolsPropertiesTest {
    @Property(seed = "1", tries = 150)
    void partsMatchPlainPixels(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 200);
        BitmapMask shape = Sketches.noisy(random, 200);
        Pixels a = Pixels.of(mask);
        Pixels b = Pixels.of(shape);
        int dx = a.minX() - b.minX() + random.nextInt(-80, 80);
        int dy = a.minY() - b.minY() + random.nextInt(-80, 80);
        int left =
                Math.min(World.LIMIT - 130, Ints.clamp(a.minX() + random.nextLong(-70, 70), -World.LIMIT, World.LIMIT));
        int top =
                Math.min(World.LIMIT - 130, Ints.clamp(a.minY() + random.nextLong(-70, 70), -World.LIMIT, World.LIMIT));

        Sketches.assertPixels(
                MaskParts.intersection(mask, shape, dx, dy),
                a.with((x, y) -> a.isSolid(x, y) && b.isSolid(x - dx, y - dy)));
        Sketches.assertPixels(MaskParts.inverse(mask), a.with((x, y) -> !a.isSolid(x, y)));
        Sketches.assertPixels(MaskParts.crop(mask, left, top, 130, 129), Pixels.of(left, top, 130, 129, a::isSolid));
        assertThat(MaskParts.trim(mask).count()).isEqualTo(a.count());
        Sketches.assertPixels(mask, a);
    }

    @Property(seed = "1", tries = 100)
    void movesFlipsAndTurnsMatchPlainPixels(@ForAll long seed) {
        BitmapMask anywhere = Sketches.noisy(new Random(seed), 200);
        Pixels a = Pixels.of(anywhere);
        int w = a.width();
        int h = a.height();
        boolean[][] rows = a.rows();
        BitmapMask mask = MaskTransforms.moveTo(anywhere, -7, 9);

        Sketches.assertPixels(mask, new Pixels(-7, 9, w, h, rows));
        Sketches.assertPixels(MaskTransforms.flipX(anywhere), a.with((x, y) -> a.isSolid(2 * a.minX() + w - 1 - x, y)));
        Sketches.assertPixels(MaskTransforms.flipY(anywhere), a.with((x, y) -> a.isSolid(x, 2 * a.minY() + h - 1 - y)));
        Sketches.assertPixels(
                MaskTransforms.flipDiagonally(mask), Pixels.of(-7, 9, h, w, (x, y) -> rows[x + 7][y - 9]));
        Pixels turned = Pixels.of(mask);
        for (int turns = -4; turns <= 1; turns++) {
            Sketches.assertPixels(MaskTransforms.turn(mask, turns), turned);
            Pixels last = turned;
            turned = Pixels.of(-7, 9, last.height(), last.width(), (x, y) -> last.rows()[last.height() - 8 - x][y - 9]);
        }
    }

    @Property(seed = "1", tries = 60)
    void joinsPlaceEachPartAfterTheLast(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask first = Sketches.noisy(random, 150);
        BitmapMask second = Sketches.noisy(random, 150);
        Pixels a =
                new Pixels(0, 0, first.width(), first.height(), Pixels.of(first).rows());
        Pixels b = new Pixels(
                0, 0, second.width(), second.height(), Pixels.of(second).rows());

        Sketches.assertPixels(
                MaskJoins.sideBySide(first, second),
                Pixels.of(
                        0,
                        0,
                        a.width() + b.width(),
                        Math.max(a.height(), b.height()),
                        (x, y) -> a.isSolid(x, y) || b.isSolid(x - a.width(), y)));
        Sketches.assertPixels(
                MaskJoins.stacked(first, second),
                Pixels.of(
                        0,
                        0,
                        Math.max(a.width(), b.width()),
                        a.height() + b.height(),
                        (x, y) -> a.isSolid(x, y) || b.isSolid(x, y - a.height())));
    }

    @Property(seed = "1", tries = 60)
    void aTransformedPixelComesFromUnderItsCentre(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 130);
        double pivotX = mask.minX() + random.nextDouble(mask.width());
        double pivotY = mask.minY() + random.nextDouble(mask.height());
        double scaleX = random.nextDouble(-2, 2);
        double scaleY = random.nextDouble(-2, 2);
        double degrees = random.nextDouble(-720, 720);
        AffineTransform back = AffineTransform.getRotateInstance(Math.toRadians(degrees));
        back.scale(scaleX, scaleY);
        back.invert();

        BitmapMask result = MaskTransforms.scaleAndRotate(mask, pivotX, pivotY, scaleX, scaleY, degrees);

        Pixels expected = around(Pixels.of(result), 5).with((x, y) -> {
            Point2D from = back.transform(new Point2D.Double(x + 0.5 - pivotX, y + 0.5 - pivotY), null);
            return mask.isSolidAt(pivotX + from.getX(), pivotY + from.getY());
        });
        assertThat(expected.with(result::isSolid)).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 120)
    void marginsMatchADiscAtEachPixel(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 220);
        int radius = random.nextInt(new int[] {4, 12, 70, 140}[random.nextInt(4)]);
        Pixels pixels = Pixels.of(mask);
        Pixels empty = Pixels.of(
                mask.minX() - 1, mask.minY() - 1, mask.width() + 2, mask.height() + 2, (x, y) -> !pixels.isSolid(x, y));
        BiPredicate<Integer, Integer> nearSolid = withinRadius(pixels, radius);
        BiPredicate<Integer, Integer> nearEmpty = withinRadius(empty, radius);

        Sketches.assertPixels(
                MaskMargins.grow(mask, radius), around(pixels, radius).with(nearSolid::test));
        Sketches.assertPixels(MaskMargins.shrink(mask, radius), pixels.with((x, y) -> !nearEmpty.test(x, y)));
    }

    @Property(seed = "1", tries = 150)
    void polygonsCoverTheCentresInside(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 200);
        double[] xy = randomPoints(random, mask, random.nextInt(3, 9));
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        BitmapMask filled = mask.copy();
        BitmapMask erased = mask.copy();

        MaskDrawing.fillPolygon(filled, xy);
        MaskDrawing.erasePolygon(erased, xy);

        assertDrawn(mask, filled, erased, (x, y) -> path.contains(x + 0.5, y + 0.5));
    }

    @Property(seed = "1", tries = 150)
    void linesCoverTheCentresWithinHalfTheirThickness(@ForAll long seed) {
        Random random = new Random(seed);
        BitmapMask mask = Sketches.noisy(random, 200);
        double[] xy = randomPoints(random, mask, 2);
        double x1 = xy[random.nextInt(4) == 0 ? 0 : 2];
        double y1 = xy[random.nextInt(4) == 0 ? 1 : 3];
        double thickness = random.nextDouble(random.nextBoolean() ? 3 : 150);
        BitmapMask filled = mask.copy();
        BitmapMask erased = mask.copy();

        MaskDrawing.fillLine(filled, xy[0], xy[1], x1, y1, thickness);
        MaskDrawing.eraseLine(erased, xy[0], xy[1], x1, y1, thickness);

        assertDrawn(
                mask,
                filled,
                erased,
                (x, y) -> Line2D.ptSegDist(xy[0], xy[1], x1, y1, x + 0.5, y + 0.5) < thickness / 2);
    }

    private static void assertDrawn(
            BitmapMask before, BitmapMask filled, BitmapMask erased, BiPredicate<Integer, Integer> inside) {
        Pixels pixels = Pixels.of(before);
        Sketches.assertPixels(filled, pixels.with((x, y) -> pixels.isSolid(x, y) || inside.test(x, y)));
        Sketches.assertPixels(erased, pixels.with((x, y) -> pixels.isSolid(x, y) && !inside.test(x, y)));
    }

    private static double[] randomPoints(Random random, BitmapMask mask, int count) {
        double[] xy = new double[2 * count];
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = mask.minX() + random.nextDouble(-60, mask.width() + 60);
            xy[i + 1] = mask.minY() + random.nextDouble(-60, mask.height() + 60);
        }
        return xy;
    }

    /** Empty pixels over wider bounds, as far as the world goes. */
    private static Pixels around(Pixels pixels, int margin) {
        int left = Math.max(-World.LIMIT, pixels.minX() - margin);
        int top = Math.max(-World.LIMIT, pixels.minY() - margin);
        int right = Math.min(World.LIMIT, pixels.minX() + pixels.width() + margin);
        int bottom = Math.min(World.LIMIT, pixels.minY() + pixels.height() + margin);
        return Pixels.of(left, top, right - left, bottom - top, (x, y) -> false);
    }

    /** Tests each row of the disc against running counts of the solid pixels. */
    private static BiPredicate<Integer, Integer> withinRadius(Pixels pixels, int radius) {
        int[][] before = new int[pixels.height()][pixels.width() + 1];
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                before[y][x + 1] = before[y][x] + (pixels.rows()[y][x] ? 1 : 0);
            }
        }
        return (worldX, worldY) -> {
            int x = worldX - pixels.minX();
            int y = worldY - pixels.minY();
            for (int row = Math.max(0, y - radius); row <= Math.min(pixels.height() - 1, y + radius); row++) {
                int reach = (int) Math.sqrt(radius * radius - (row - y) * (row - y));
                int first = Math.max(0, x - reach);
                int end = Math.min(pixels.width(), x + reach + 1);
                if (first < end && before[row][end] > before[row][first]) {
                    return true;
                }
            }
            return false;
        };
    }
}
