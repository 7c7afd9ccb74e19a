package io.github.tilebits.collide;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved state of a {@link Crowd}, for rollback. It can be restored any number of times, and saving to it again
 * allocates nothing unless there is more to save than it has held before.
 */
public final strictfp class CrowdSnapshot {
    private final List<CrowdMember> members = new ArrayList<>();

    /** The state of each member, with a copy of its body, and then spares. */
    private final List<Agent> copies = new ArrayList<>();

    private @Nullable Crowd source;

    /** An empty snapshot, for {@link Crowd#saveTo} to fill. */
    public CrowdSnapshot() {}

    void record(Crowd crowd, List<CrowdMember> present) {
        source = crowd;
        members.clear();
        for (int i = 0; i < present.size(); i++) {
            if (i == copies.size()) {
                copies.add(new Agent(new Body(0, 0, 1, 1), 0));
            }
            CrowdMember member = present.get(i);
            members.add(member);
            copies.get(i).copyFrom(member.agent);
            copies.get(i).body.copyFrom(member.body());
        }
    }

    boolean isOf(Crowd crowd) {
        return crowd.equals(source);
    }

    int size() {
        return members.size();
    }

    CrowdMember restore(int i) {
        CrowdMember member = members.get(i);
        member.body().copyFrom(copies.get(i).body);
        member.agent.copyFrom(copies.get(i));
        return member;
    }
}
