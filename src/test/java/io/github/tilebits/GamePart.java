package io.github.tilebits;

import io.github.tilebits.collide.Body;
import io.github.tilebits.collide.Platform;
import io.github.tilebits.collide.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A part of the game of {@link WholeGameRollbackTest}. It uses the public API alone, and saves as the manual says. */
interface GamePart {
    /** Plays a frame. */
    void play(Random input);

    /** Saves the state, and returns what restores it, any number of times. */
    Runnable save();

    /** All that a game can read of it. Boxed doubles are equal only if their bits are. */
    List<Object> observe();

    /** All that a game can read of a body. Whatever it touches goes by its owner, which two games can compare. */
    static List<Object> observe(Body body) {
        List<Object> seen = new ArrayList<>(Arrays.asList(body.owner(), body.x(), body.y(), body.height()));
        seen.addAll(List.of(body.blockedX(), body.blockedY(), body.floorNormalX(), body.floorNormalY()));
        seen.addAll(List.of(body.isOnFloor(), body.isOnCeiling(), body.isCrushed(), body.wasFreed()));
        seen.add(body.isDropping());
        for (Side side : Side.values()) {
            Body other = body.contactBody(side);
            Platform platform = body.contactPlatform(side);
            seen.addAll(List.of(body.contactX(side), body.contactY(side)));
            seen.add(other == null ? null : other.owner());
            seen.add(platform == null ? null : platform.owner());
        }
        for (int i = 0; i < body.crossedCount(); i++) {
            seen.add(body.crossed(i).owner());
        }
        return seen;
    }
}
