package dev.skep.compiler.syntax.tree;

import dev.skep.udfs.type.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it was written. */
public sealed interface Expr {
  Position position();

  /** The expressions directly within this one, apart from those of a subquery. */
  default List<Expr> children() {
    return List.of();
  }

  /** The keyword NULL. */
  record NullLiteral(Position position) implements Expr {}

  /** TRUE or FALSE. */
  record BooleanLiteral(Position position, boolean value) implements Expr {}

  /** A number as it was spelled, with no sign and with any suffix: {@code 1L}, {@code 2.5BD}. */
  record NumberLiteral(Position position, String text) implements Expr {}

  /** Text, with its escapes decoded and adjacent literals joined. */
  record StringLiteral(Position position, String value) implements Expr {}

  /** Text after DATE, TIMESTAMP or TIMESTAMPLOCALTZ. */
  record TypedLiteral(Position position, DataType type, String text) implements Expr {}

  /** An interval, such as {@code INTERVAL '1-2' YEAR TO MONTH} or {@code (n + 1) DAYS}. */
  record Interval(Position position, Expr value, Unit unit) implements Expr {
    /** What the value counts. */
    public enum Unit {
      YEAR_TO_MONTH,
      DAY_TO_SECOND,
      YEAR,
      MONTH,
      DAY,
      HOUR,
      MINUTE,
      SECOND
    }

    @Override
    public List<Expr> children() {
      return List.of(value);
    }
  }

  /**
   * A bare name.
   *
   * @param name without its quotes, and in lower case unless it was quoted: then it may be a
   *     regular expression for columns
   */
  record Identifier(Position position, String name, boolean quoted) implements Expr {}

  /** {@code base.member}: a table's column or a struct's field. */
  record Member(Position position, Expr base, Identifier member) implements Expr {
    @Override
    public List<Expr> children() {
      return List.of(base);
    }
  }

  /**
   * {@code *}, in a select list or as an argument.
   *
   * @param qualifier the names before it, in lower case: none, a table, or a database and a table
   */
  record Star(Position position, List<String> qualifier) implements Expr {}

  /**
   * A function, or an operator under its function's name.
   *
   * <ul>
   *   <li>{@code + - * / % div & | ^ ~ negative positive concat index like rlike}, and {@code
   *       likeany} and {@code likeall} of a value and its patterns
   *   <li>{@code = <> < <= > >= <=>}, {@code not}, and {@code and} and {@code or} of a whole chain
   *   <li>{@code isnull isnotnull istrue isnottrue isfalse isnotfalse}
   *   <li>{@code in(value, candidates...)} and {@code between(value, low, high)}
   *   <li>{@code when(condition, result, ... [, otherwise])} and {@code case(value, candidate,
   *       result, ... [, otherwise])}
   *   <li>{@code struct} for a row such as {@code (a, b)}
   * </ul>
   *
   * A negated form, such as NOT LIKE or IS DISTINCT FROM, is {@code not} of the plain one.
   *
   * @param name in lower case
   */
  record Call(Position position, String name, List<Expr> arguments, Modifiers modifiers)
      implements Expr {
    public Call(Position position, String name, List<Expr> arguments) {
      this(position, name, arguments, Modifiers.NONE);
    }

    @Override
    public List<Expr> children() {
      List<Expr> children = new ArrayList<>(arguments);
      if (modifiers.filter() != null) {
        children.add(modifiers.filter());
      }
      modifiers.withinGroup().forEach(item -> children.add(item.value()));
      if (modifiers.over() != null) {
        children.addAll(modifiers.over().partitionBy());
        modifiers.over().orderBy().forEach(item -> children.add(item.value()));
      }
      return children;
    }
  }

  /** What a call of an aggregate or a window function may say besides its arguments. */
  record Modifiers(
      boolean distinct,
      @Nullable Expr filter,
      List<SortItem> withinGroup,
      boolean ignoreNulls,
      @Nullable WindowSpec over) {
    public static final Modifiers NONE = new Modifiers(false, null, List.of(), false, null);
  }

  /** {@code CAST(operand AS type [FORMAT 'format'])}. */
  record Cast(Position position, Expr operand, DataType type, @Nullable String format)
      implements Expr {
    @Override
    public List<Expr> children() {
      return List.of(operand);
    }
  }

  /** The keyword DEFAULT, among the values of an insert. */
  record Default(Position position) implements Expr {}

  /** A query that stands for its one value. */
  record ScalarSubquery(Position position, Query query) implements Expr {}

  /** {@code EXISTS (query)}. */
  record Exists(Position position, Query query) implements Expr {}

  /**
   * {@code operand operator ANY|ALL (query)}. IN is {@code = ANY}.
   *
   * @param operator a comparison's name, as in {@link Call}
   */
  record Quantified(Position position, Expr operand, String operator, boolean all, Query query)
      implements Expr {
    @Override
    public List<Expr> children() {
      return List.of(operand);
    }
  }
}
