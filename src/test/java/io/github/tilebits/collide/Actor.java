package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilebits.terrain.BitmapMask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A body in a {@link Scene}, seen and moved as the scene is drawn. */
final class Actor {
    final Body body;
    private final Scene scene;
    private final Setting setting;

    Actor(Scene scene, Body body) {
        this.scene = scene;
        this.setting = scene.setting;
        this.body = body;
    }

    Actor move(double dx, double dy) {
        scene.collider().move(body, dx * setting.signX(), dy * setting.signY());
        return this;
    }

    Actor repeat(int moves, double dx, double dy) {
        for (int i = 0; i < moves; i++) {
            move(dx, dy);
        }
        return this;
    }

    boolean sweep(double dx, double dy, SweepHit hit) {
        return scene.collider().sweep(body, dx * setting.signX(), dy * setting.signY(), hit);
    }

    boolean tryResize(double width, double height) {
        return scene.collider().tryResize(body, width, height);
    }

    boolean tryResize(double width, double height, int maxShift) {
        return scene.collider().tryResize(body, width, height, maxShift);
    }

    boolean fitsAt(double x, double y) {
        return scene.collider().fits(body, setting.x(x, body.width()), setting.y(y, body.height()));
    }

    boolean wouldCross(double dx, double dy, BitmapMask area) {
        return scene.collider().wouldCross(body, dx * setting.signX(), dy * setting.signY(), setting.store(area, 1));
    }

    Actor preview(double dx, double dy) {
        Body result = new Body(0, 0, 1, 1);
        scene.collider().preview(body, dx * setting.signX(), dy * setting.signY(), result);
        return new Actor(scene, result);
    }

    Actor cling(Side side) {
        body.setClinging(setting.side(side));
        return this;
    }

    void place(double x, double y) {
        body.setPosition(setting.x(x, body.width()), setting.y(y, body.height()));
    }

    boolean hasContact(Side side) {
        return body.hasContact(setting.side(side));
    }

    @Nullable
    Body contactBody(Side side) {
        return body.contactBody(setting.side(side));
    }

    List<Body> crossed() {
        return IntStream.range(0, body.crossedCount()).mapToObj(body::crossed).toList();
    }

    boolean overlaps(Actor other) {
        return x() < other.x() + other.body.width()
                && other.x() < x() + body.width()
                && y() < other.feet()
                && other.y() < feet();
    }

    boolean isTouching(Side side) {
        return scene.collider().isTouching(body, setting.side(side));
    }

    double x() {
        return setting.x(body.x(), body.width());
    }

    double y() {
        return setting.y(body.y(), body.height());
    }

    double feet() {
        return y() + body.height();
    }

    int blockedX() {
        return body.blockedX() * setting.signX();
    }

    int blockedY() {
        return body.blockedY() * setting.signY();
    }

    double floorNormalX() {
        return body.floorNormalX() * setting.signX() + 0.0;
    }

    double floorNormalY() {
        return body.floorNormalY() * setting.signY() + 0.0;
    }

    double contactX(Side side) {
        return setting.x(body.contactX(setting.side(side)), 0);
    }

    double contactY(Side side) {
        return setting.y(body.contactY(setting.side(side)), 0);
    }

    /** What every setting must agree on. */
    List<Object> state() {
        return List.of(
                x(),
                y(),
                blockedX(),
                blockedY(),
                body.isOnFloor(),
                body.isOnCeiling(),
                body.isCrushed(),
                floorNormalX(),
                floorNormalY());
    }

    /** The state, with the sides that have a contact, and the bodies met by their places in the scene's set. */
    List<Object> stateAmongBodies() {
        List<Object> all = new ArrayList<>(state());
        for (Side side : Side.values()) {
            all.add(hasContact(side) ? side + " on " + placeInSet(contactBody(side)) : "-");
        }
        all.add(crossed().stream().map(this::placeInSet).toList());
        return all;
    }

    private int placeInSet(@Nullable Body member) {
        for (int i = 0; member != null && i < scene.bodies().size(); i++) {
            if (scene.bodies().get(i).equals(member)) {
                return i;
            }
        }
        return -1;
    }

    Actor touches(Side side, Actor other) {
        assertThat(contactBody(side)).as("%s of %s", side, this).isSameAs(other.body);
        return this;
    }

    Actor isAt(double x, double y) {
        assertThat(List.of(x(), y())).as("place").isEqualTo(List.of(x, y));
        return this;
    }

    Actor isBlocked(int x, int y) {
        assertThat(List.of(blockedX(), blockedY())).as("blocked: %s", this).isEqualTo(List.of(x, y));
        return this;
    }

    Actor isOnFloor() {
        assertThat(body.isOnFloor()).as("on the floor: %s", this).isTrue();
        return this;
    }

    Actor isInTheAir() {
        assertThat(body.isOnFloor()).as("on the floor: %s", this).isFalse();
        return this;
    }

    Actor isCrushed(boolean crushed) {
        assertThat(body.isCrushed()).as("crushed: %s", this).isEqualTo(crushed);
        return this;
    }

    @Override
    public String toString() {
        return body.width() + "x" + body.height() + " at (" + x() + ", " + y() + ")";
    }
}
