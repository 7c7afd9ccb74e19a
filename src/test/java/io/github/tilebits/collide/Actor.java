package io.github.tilebits.collide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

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
