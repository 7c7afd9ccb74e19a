package io.github.tilebits.collide.reference;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.ProbeLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A body at one place, with y down and in 1/65536 pixel.
 *
 * @param feetFeelSideways whether hand-placed feet are also stopped by what is beside them
 */
record SlowBox(
        SlowLevel level,
        long x,
        long y,
        long width,
        long height,
        @Nullable ProbeLayout probes,
        boolean onLedges,
        boolean feetFeelSideways) {
    static final long PIXEL = 65536;

    private static final Map<ProbeLayout, Map<Way, Set<Pixel>>> FELT = new WeakHashMap<>();

    static SlowBox of(SlowLevel level, Body body) {
        double top = level.down() > 0 ? body.y() : -body.y() - body.height();
        return new SlowBox(
                level,
                units(body.x()),
                units(top),
                units(body.width()),
                units(body.height()),
                isWholeBox(body.probes()) ? null : body.probes(),
                !body.isDropping(),
                false);
    }

    private static boolean isWholeBox(@Nullable ProbeLayout layout) {
        return layout == null
                || Arrays.stream(Way.values())
                        .allMatch(way -> felt(layout, way)
                                .equals(new HashSet<>(rim(0, 0, layout.width() - 1, layout.height() - 1, way))));
    }

    /** The pixels of a side: its probes, its side of the trunk, and all between two of those on a line. */
    private static Set<Pixel> felt(ProbeLayout layout, Way way) {
        return FELT.computeIfAbsent(layout, unused -> new EnumMap<>(Way.class))
                .computeIfAbsent(way, unused -> findFelt(layout, way));
    }

    private static Set<Pixel> findFelt(ProbeLayout layout, Way way) {
        List<Pixel> ends = new ArrayList<>(placed(layout, way));
        List<Pixel> trunk = trunkRim(layout, way);
        if (!ends.isEmpty() && !trunk.isEmpty()) {
            ends.addAll(List.of(trunk.get(0), trunk.get(trunk.size() - 1)));
        }
        Set<Pixel> pixels = new LinkedHashSet<>();
        for (Pixel from : ends) {
            for (Pixel to : ends) {
                if (way.isSideways() ? from.x() == to.x() : from.y() == to.y()) {
                    pixels.addAll(rim(from.x(), from.y(), to.x(), to.y(), way));
                }
            }
        }
        return pixels;
    }

    private static List<Pixel> trunkRim(ProbeLayout layout, Way way) {
        IntSummaryStatistics headX = range(layout, Way.UP, Pixel::x);
        IntSummaryStatistics feetX = range(layout, Way.DOWN, Pixel::x);
        int left = Math.max(headX.getMin(), feetX.getMin());
        int right = Math.min(headX.getMax(), feetX.getMax());
        int top = range(layout, Way.UP, Pixel::y).getMax();
        int bottom = range(layout, Way.DOWN, Pixel::y).getMin();
        return left <= right && top <= bottom ? rim(left, top, right, bottom, way) : List.of();
    }

    private static IntSummaryStatistics range(ProbeLayout layout, Way way, ToIntFunction<Pixel> axis) {
        return placed(layout, way).stream().mapToInt(axis).summaryStatistics();
    }

    private static List<Pixel> placed(ProbeLayout layout, Way way) {
        return IntStream.range(0, layout.count(way.side))
                .mapToObj(i -> new Pixel(layout.x(way.side, i), layout.y(way.side, i)))
                .toList();
    }

    static long units(double pixels) {
        return (long) Math.rint(pixels * PIXEL);
    }

    static int pixelAt(long place) {
        return (int) Math.floorDiv(place, PIXEL);
    }

    SlowBox shifted(Way way, long distance) {
        return new SlowBox(
                level, x + way.dx * distance, y + way.dy * distance, width, height, probes, onLedges, feetFeelSideways);
    }

    SlowBox withFeetFeelingSideways(boolean feeling) {
        return new SlowBox(level, x, y, width, height, probes, onLedges, feeling);
    }

    /** How far it can go before it covers new pixels. */
    long gap(Way way) {
        return Math.floorMod(
                switch (way) {
                    case LEFT -> x;
                    case RIGHT -> -x - width;
                    case UP -> y;
                    case DOWN -> -y - height;
                },
                PIXEL);
    }

    /** How much of a distance of up to a pixel is free. */
    long freePart(Way way, long distance) {
        return isBlocked(way) ? Math.min(distance, gap(way)) : distance;
    }

    boolean isBlocked(Way way) {
        return !blockers(way).isEmpty();
    }

    /** The pixels that it would enter next, and that stop it. */
    List<Pixel> blockers(Way way) {
        List<Pixel> found = blockers(way, way);
        if (probes != null && feetFeelSideways && way.isSideways()) {
            found.addAll(blockers(Way.DOWN, way));
        }
        return found;
    }

    /** As {@link #blockers(Way)}, for the probes of one side. */
    List<Pixel> blockers(Way probed, Way way) {
        List<Pixel> found = new ArrayList<>();
        for (SlowBox part : probed == way ? parts(probed) : toes(way)) {
            for (Pixel inside : part.edge(way)) {
                Pixel next = inside.plus(way, 1);
                if (level.isSolid(next) || (way == Way.DOWN && onLedges && level.isLedge(next))) {
                    found.add(next);
                }
            }
        }
        return found;
    }

    /** The blocker at one end of the side that faces this way. */
    Pixel endBlocker(Way way, int sign) {
        return blockers(way).stream()
                .min(Comparator.comparingInt(pixel -> -sign * pixel.along(way)))
                .orElseThrow();
    }

    boolean hasProbeInside(Way probed) {
        return probes != null && parts(probed).stream().anyMatch(SlowBox::overlaps);
    }

    /** A sparse body is buried only when its middle or its trunk is. Those tried here have probes on every side. */
    boolean isBuried() {
        if (probes == null) {
            return overlaps();
        }
        List<Pixel> rows = trunkRim(probes, Way.LEFT);
        return probeAt((width - PIXEL) / 2, (height - PIXEL) / 2).overlaps()
                || trunkRim(probes, Way.UP).stream()
                        .flatMap(top -> rows.stream().map(row -> probeAt(new Pixel(top.x(), row.y()))))
                        .anyMatch(SlowBox::overlaps);
    }

    /** The least free shift aside, of at most so many pixels, that opens the way forward; or -1. */
    long clearingShift(Way forward, Way aside, int pixels) {
        SlowBox box = this;
        long total = 0;
        for (long step = PIXEL - gap(aside.back()); total + step <= pixels * PIXEL; step = PIXEL) {
            if (box.freePart(aside, step) < step) {
                break;
            }
            box = box.shifted(aside, step);
            total += step;
            if (!box.isBlocked(forward)) {
                return total;
            }
        }
        return -1;
    }

    boolean isAtBounds(Way way) {
        return level.isOutside(edge(way).get(0).plus(way, 1))
                && !level.isOutside(edge(way).get(0));
    }

    /** Whether nothing at all lies on its way to the right or down, or back, nor within a pixel of either end. */
    boolean hasClearWay(Way way, long distance) {
        SlowBox start = shifted(way, Math.min(distance, 0) - PIXEL);
        long more = Math.abs(distance) + 2 * PIXEL;
        return !new SlowBox(level, start.x, start.y, width + way.dx * more, height + way.dy * more, null, false, false)
                .covers(level::isFilled);
    }

    private boolean overlaps() {
        return covers(level::isSolid);
    }

    private boolean covers(Predicate<Pixel> test) {
        for (Pixel top : edge(Way.UP)) {
            for (Pixel left : edge(Way.LEFT)) {
                if (test.test(new Pixel(top.x(), left.y()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<SlowBox> parts(Way probed) {
        if (probes == null) {
            return List.of(this);
        }
        return felt(probes, probed).stream().map(this::probeAt).toList();
    }

    private List<SlowBox> toes(Way way) {
        if (probes == null) {
            return List.of(this);
        }
        Set<Pixel> soles = felt(probes, Way.DOWN);
        return soles.stream()
                .filter(pixel -> !soles.contains(pixel.plus(way, 1)))
                .map(this::probeAt)
                .toList();
    }

    private SlowBox probeAt(Pixel probe) {
        return probeAt(probe.x() * PIXEL, probe.y() * PIXEL);
    }

    private SlowBox probeAt(long offsetX, long offsetY) {
        return new SlowBox(level, x + offsetX, y + offsetY, PIXEL, PIXEL, null, onLedges, false);
    }

    /** The outermost pixels that it covers. */
    private List<Pixel> edge(Way way) {
        return rim(pixelAt(x), pixelAt(y), pixelAt(x + width - 1), pixelAt(y + height - 1), way);
    }

    private static List<Pixel> rim(int left, int top, int right, int bottom, Way way) {
        List<Pixel> pixels = new ArrayList<>();
        for (int row = way == Way.DOWN ? bottom : top; row <= (way == Way.UP ? top : bottom); row++) {
            for (int column = way == Way.RIGHT ? right : left; column <= (way == Way.LEFT ? left : right); column++) {
                pixels.add(new Pixel(column, row));
            }
        }
        return pixels;
    }
}
