package io.github.tilebits.support;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * How many seeds a property test tries: all with {@code -Dtilebits.long}, as in CI, and otherwise the first eighth.
 * {@code -Dtilebits.seeds=N} sets any other number. As a jqwik service, it does the same to the tries of a property.
 */
public final class Seeds implements AroundPropertyHook {
    private static final int QUICK_DIVISOR = 8;

    /** The number to try in this run, given that of the long run. */
    public static int upTo(int inLongRun) {
        boolean isLong = System.getProperty("tilebits.long") != null;
        return Integer.getInteger("tilebits.seeds", isLong ? inLongRun : (inLongRun - 1) / QUICK_DIVISOR + 1);
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        context.attributes().tries().ifPresent(tries -> context.attributes().setTries(upTo(tries)));
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
