package dev.skep.udfs.registry;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The SQL type of a parameter, or of a method's result, where the Java type does not tell it.
 *
 * <p>Beside HiveQL's own types, such as {@code date}, {@code binary} or {@code array<date>}, a
 * pattern may hold:
 *
 * <ul>
 *   <li>a capital letter, for the common type of all its uses;
 *   <li>{@code any}, {@code primitive}, {@code numeric}, {@code integer}, {@code text} (string,
 *       varchar or char), {@code struct} or {@code uniontype}, for an argument of that family,
 *       which keeps its own type;
 *   <li>{@code decimal}, for any decimal.
 * </ul>
 *
 * <p>A family as the result means the type of the first parameter of that family.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Sql {
  String value();
}
