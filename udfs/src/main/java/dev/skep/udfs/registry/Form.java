package dev.skep.udfs.registry;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The types of a window or table function, whose Java methods do not show them.
 *
 * <p>Each form is written with the patterns of {@link Sql}, as in {@code "(T, const int) -> T"},
 * {@code "(array<T>) -> struct<pos:int,val:T>"} or {@code "(string, string...) -> any"}. A table
 * function gives a struct of its columns.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Form {
  String[] value();
}
