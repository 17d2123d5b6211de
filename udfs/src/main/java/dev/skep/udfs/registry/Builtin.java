package dev.skep.udfs.registry;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.function.RowGenerator;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a built-in function, with its help, and is its first overload. Further ones are marked
 * {@link Overload}.
 *
 * <pre>{@code
 * @Builtin(
 *     name = "array_contains",
 *     usage = "array_contains(array, value)",
 *     help = "Whether the array holds the value.",
 *     example = "array_contains(array(1, 2), 2)",
 *     result = "true")
 * public static <T> boolean contains(List<T> array, T value) { ... }
 * }</pre>
 *
 * <p>What is annotated decides the kind:
 *
 * <ul>
 *   <li>a public static method is a scalar function. A first parameter that is the {@link
 *       CallSite}, or a public class whose constructor takes it, is made once for each call site;
 *   <li>an {@link AggregateState} is an aggregate, typed by its {@code add} and {@code finish};
 *   <li>a {@link RowGenerator} is a table function, and any other class evaluates a window
 *       function. These two state their types with {@link Form};
 *   <li>a field only holds the help of a special form.
 * </ul>
 *
 * <p>SQL types follow from Java's: the primitives and their boxes; {@code Text} for string; {@code
 * BigDecimal} for any decimal, kept at its own type, and as a result for the type of the first one;
 * {@code LocalDateTime}, {@code Instant} and {@code Duration}; {@code List<E>} and {@code Map<K,
 * V>}; a type variable for the common type of all its uses; {@code Object} or {@code ?} for any
 * type, kept as it is; varargs for any number of arguments. {@link Sql} names the other types,
 * {@link Constant} demands a constant, and {@link Typing} computes types from the arguments. A
 * {@code @Nullable} parameter receives NULLs. For any other, a NULL makes the result NULL, or an
 * aggregate skip the row.
 *
 * <p>A call takes the overload that its arguments reach by the mildest conversions, and this one in
 * a tie. From mild to harsh, these are: widening a number (an integer prefers double to decimal),
 * date to timestamp; timestamp to date; string to double, timestamp, decimal, date, an integer or
 * binary; narrowing an integer; any primitive to string.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.FIELD})
public @interface Builtin {
  /** The main name and then any aliases, in lower case. A leading {@code $} hides it from users. */
  String[] name();

  /** How a call is written, with names for the arguments and brackets around optional ones. */
  String usage();

  /** What the function gives, in a sentence or a few. */
  String help();

  /** An expression that needs no table, or else a whole query, starting with {@code SELECT}. */
  String example();

  /**
   * What the command line prints for the example, with tabs between columns and newlines between
   * rows. Empty if it depends on the session or on chance.
   */
  String result();

  /** Whether equal arguments give equal results all through a statement, in every overload. */
  boolean deterministic() default true;
}
