package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Listing platforms, and changing their shapes and owners. */
class PlatformShapesTest {
    private static final int EDGE = 1 << 22;

    private final Platforms platforms = new Platforms();
    private final PlatformSnapshot saved = new PlatformSnapshot();
    private final BitmapMask narrow = new BitmapMask(4, 4);
    private final BitmapMask wide = new BitmapMask(400, 4);

    @Test
    void platformsAreListedInOrderOfAdding() {
        Platform first = platforms.add(narrow, 0, 0);
        Platform second = platforms.add(narrow, 0, 0);
        platforms.saveTo(saved);
        first.setShape(wide);
        first.setOwner("lift");
        assertThat(platforms.get(0)).isSameAs(first);
        first.remove();
        assertThat(platforms.get(0)).isSameAs(second);
        assertThatThrownBy(() -> platforms.get(1)).hasMessageContaining("index");
        assertThatThrownBy(() -> first.setShape(narrow)).isInstanceOf(IllegalStateException.class);

        platforms.restoreFrom(saved);
        assertThat(platforms.get(0).owner()).isEqualTo("lift");
        assertThat(first.shape()).isSameAs(narrow);
        assertThat(second.owner()).isNull();
    }

    @Test
    void restoringWorksWhereOneShapeWouldNotFitAtTheOthersPlace() {
        Platform platform = platforms.add(wide, 0.25, 0);
        platforms.saveTo(saved);
        platform.setShape(narrow);
        platform.setPosition(EDGE - 4, 0);
        assertThatThrownBy(() -> platform.setShape(wide)).isInstanceOf(IllegalArgumentException.class);
        PlatformSnapshot atEdge = new PlatformSnapshot();
        platforms.saveTo(atEdge);

        platforms.restoreFrom(saved);
        assertThat(platform.x()).isEqualTo(0.25);
        assertThat(at(399)).containsExactly(platform);
        platforms.restoreFrom(atEdge);
        assertThat(at(399)).isEmpty();
        assertThat(at(EDGE - 1)).containsExactly(platform);
    }

    @Test
    void restoringBringsBackTheSameShapeAndNotAnEqualOne() {
        Platform platform = platforms.add(narrow, 0, 0);
        platforms.saveTo(saved);
        platform.setShape(narrow.copy());
        platforms.restoreFrom(saved);
        assertThat(platform.shape()).isSameAs(narrow);
    }

    private List<Platform> at(int x) {
        List<PlacedMask<Platform>> found = new ArrayList<>();
        platforms.hash.collect(x, 0, x, 0, found);
        return found.stream().map(PlacedMask::value).toList();
    }
}
