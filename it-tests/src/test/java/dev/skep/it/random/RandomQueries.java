package dev.skep.it.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes random queries whose answers do not depend on the order of rows. Every relation has the
 * columns {@code a}, {@code b} and {@code s}, with few values and many NULLs, so that any part fits
 * into any other and matches are frequent.
 */
final class RandomQueries {
  private static final List<String> TABLES =
      List.of("plain", "sparse", "parted", "plain", "parted", "vacant");

  private final Random random;
  private int aliases;

  RandomQueries(long seed) {
    random = new Random(seed);
  }

  /** The statements that create and fill the tables. */
  String tables() {
    return """
        create table plain (a int, b int, s string);
        create table sparse (a int, b int, s string);
        create table vacant (a int, b int, s string);
        create table parted (b int, s string) partitioned by (a int);
        insert into plain values %s;
        insert into sparse values %s;
        insert into parted (a, b, s) values %s;
        """
        .formatted(rows(9, 0.15), rows(5, 0.35), rows(8, 0.1));
  }

  String query(int depth) {
    return query(depth, List.of());
  }

  /** A condition on the relation of this name. */
  String condition(int depth, String alias) {
    return condition(depth, List.of(alias));
  }

  /** {@code outer} names the relations of the enclosing queries. */
  private String query(int depth, List<String> outer) {
    if (depth > 0 && chance(0.12)) {
      String operator = pick("union all", "union all", "union", "intersect", "except");
      return "select * from (%s) %s %s select * from (%s) %s"
          .formatted(query(depth - 1, outer), alias(), operator, query(depth - 1, outer), alias());
    }
    List<String> own = new ArrayList<>();
    String from = from(depth, outer, own);
    List<String> scope = Stream.of(outer, own, own).flatMap(List::stream).toList();
    String rest = " from " + from + where(depth, outer, own, scope);
    String x = column(own);
    String y = column(own);
    String s = pick(own) + ".s";
    return switch (random.nextInt(12)) {
      case 0, 1 ->
          "select %s a, %s b, max(%s) s%s group by %s%s"
              .formatted(x, aggregate(own), s, rest, x, having(own));
      case 2 ->
          "select %s a, %s b, min(%s) s%s%s"
              .formatted(aggregate(own), aggregate(own), s, rest, having(own));
      case 3 ->
          "select %s a, %s b, %s s%s group by rollup(%s, %s)"
              .formatted(x, aggregate(own), s, rest, x, s);
      case 4 -> "select distinct %s a, %s b, %s s%s".formatted(x, y, s, rest);
      case 5 ->
          "select %s a, cast(rank() over (partition by %s order by %s nulls last) as int) b, %s s%s"
              .formatted(x, x, y, s, rest);
      case 6 ->
          "select %s a, %s b, %s s%s order by 1 nulls last, 2 nulls last, 3 nulls last limit %d"
              .formatted(x, y, s, rest, 1 + random.nextInt(3));
      default -> "select %s a, %s b, %s s%s".formatted(x, number(depth, scope), s, rest);
    };
  }

  private String from(int depth, List<String> outer, List<String> own) {
    StringBuilder text = new StringBuilder(relation(depth, outer, own));
    while (own.size() < 3 && chance(0.35)) {
      String left = column(own);
      String right = relation(depth, outer, own);
      String key =
          left
              + pick(" = ", " = ", " = ", " <=> ", " < ")
              + column(own.subList(own.size() - 1, own.size()));
      text.append(pick(" join ", " join ", " left join ", " right join ", " full join "))
          .append(right)
          .append(" on ")
          .append(chance(0.3) ? key + " and " + condition(0, own) : key);
    }
    return text.toString();
  }

  private String relation(int depth, List<String> outer, List<String> own) {
    String source = depth > 0 && chance(0.3) ? "(" + query(depth - 1, outer) + ")" : pick(TABLES);
    own.add(alias());
    return source + " " + own.get(own.size() - 1);
  }

  private String where(int depth, List<String> outer, List<String> own, List<String> scope) {
    List<String> conjuncts = new ArrayList<>();
    if (!outer.isEmpty() && chance(0.6)) {
      conjuncts.add(column(own) + pick(" = ", " = ", " = ", " <> ", " <= ") + column(outer));
    }
    if (chance(0.55)) {
      conjuncts.add(condition(depth, scope));
    }
    return conjuncts.isEmpty() ? "" : " where " + String.join(" and ", conjuncts);
  }

  private String having(List<String> own) {
    return chance(0.3) ? " having " + aggregate(own) + operator() + constant() : "";
  }

  private String aggregate(List<String> own) {
    String call =
        pick(
            "count(*)",
            "count(%s)",
            "sum(%s)",
            "max(%s)",
            "count(distinct %s)",
            "sum(distinct %s)");
    return "cast(" + call.replace("%s", column(own)) + " as int)";
  }

  private String condition(int depth, List<String> scope) {
    if (depth > 0 && chance(0.55)) {
      return subqueryTest(depth - 1, scope);
    }
    return switch (random.nextInt(11)) {
      case 0, 1 -> "(" + condition(depth, scope) + " or " + condition(0, scope) + ")";
      case 2 -> "(" + condition(0, scope) + " and " + condition(depth, scope) + ")";
      case 3 -> "not (" + condition(depth, scope) + ")";
      case 4 -> column(scope) + pick(" is null", " is not null");
      case 5 ->
          column(scope)
              + pick(" in (", " not in (")
              + constant()
              + ", "
              + pick(constant(), constant(), "null")
              + ")";
      case 6 -> pick(scope) + ".s" + pick(" = 'x'", " <> 'y'", " like 'x%'");
      case 7 -> number(depth, scope) + operator() + column(scope);
      default -> number(depth, scope) + operator() + constant() + pick("", "", ".0", ".5");
    };
  }

  private String subqueryTest(int depth, List<String> scope) {
    String rows = "(select %s from (%s) %s)";
    String query = query(depth, scope);
    return switch (random.nextInt(5)) {
      case 0, 1 -> pick("exists (", "not exists (") + query + ")";
      case 2 ->
          column(scope) + operator() + pick("any ", "all ") + rows.formatted("b", query, alias());
      default ->
          column(scope) + pick(" in ", " not in ") + rows.formatted(pick("a", "b"), query, alias());
    };
  }

  private String number(int depth, List<String> scope) {
    if (depth > 0 && chance(0.25)) {
      String inner = alias();
      return "(select %s from (%s) %s)"
          .formatted(aggregate(List.of(inner)), query(depth - 1, scope), inner);
    }
    return switch (random.nextInt(8)) {
      case 0 -> column(scope) + " + " + column(scope);
      case 1 -> "coalesce(" + column(scope) + ", " + constant() + ")";
      case 2 ->
          "case when "
              + condition(depth, scope)
              + " then "
              + column(scope)
              + pick("", " else 0")
              + " end";
      default -> column(scope);
    };
  }

  private String rows(int count, double nullShare) {
    Function<String, String> orNull = value -> chance(nullShare) ? "null" : value;
    return Stream.generate(
            () ->
                "(%s, %s, %s)"
                    .formatted(
                        orNull.apply(constant()),
                        orNull.apply(constant()),
                        orNull.apply(pick("'x'", "'y'", "'xy'"))))
        .limit(count)
        .collect(Collectors.joining(", "));
  }

  private String column(List<String> scope) {
    return pick(scope) + pick(".a", ".b");
  }

  private String operator() {
    return pick(" = ", " <> ", " < ", " <= ", " > ", " >= ");
  }

  private String constant() {
    return Integer.toString(random.nextInt(4));
  }

  private String alias() {
    return "t" + ++aliases;
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
