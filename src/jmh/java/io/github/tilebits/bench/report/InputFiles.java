package io.github.tilebits.bench.report;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says which files a {@link Row} can run on. Without any, the JMH parameter keeps its default: a generated input. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface InputFiles {
    /** The JMH parameter that takes the path of one file. */
    String param();

    /** The folder of these files, relative to {@code --data}. */
    String folder();

    /** How their names end. */
    String suffix();
}
