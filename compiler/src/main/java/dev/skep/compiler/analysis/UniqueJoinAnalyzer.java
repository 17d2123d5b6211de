package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.typing.Calls;
import dev.skep.compiler.analysis.typing.Comparisons;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.syntax.tree.Relation;
import dev.skep.runtime.expression.Coalesce;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKind;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Analyzes UNIQUEJOIN, which joins all its tables on one list of keys. A key gives rows if every
 * table has it, or if a preserved one does. That is the full join of the preserved tables, left
 * joined to the others; with none preserved, it is an inner join.
 */
final class UniqueJoinAnalyzer {
  private record Member(boolean preserved, Rows rows, List<Expression> keys) {}

  private final Surroundings surroundings;
  private final Calls calls;

  UniqueJoinAnalyzer(Surroundings surroundings) {
    this.surroundings = surroundings;
    this.calls = surroundings.context().calls();
  }

  Rows analyze(Relation.UniqueJoin join) {
    Limits.check(join.position(), join.members().size(), Limits.JOINED_TABLES, "joined tables");
    List<Member> members = join.members().stream().map(this::member).toList();
    return new Rows(
        Mistakes.at(join.position(), () -> plan(members)),
        members.stream().flatMap(member -> member.rows().fields().stream()).toList());
  }

  private Member member(Relation.UniqueJoin.Member written) {
    Rows rows = new TableAnalyzer(written.table(), surroundings).analyze();
    Clause clause = Clause.over("UNIQUEJOIN", rows, surroundings);
    List<Expression> keys = clause.arguments(written.keys());
    List<Expression> columns = List.copyOf(clause.builder().compute(keys));
    return new Member(
        written.preserved(), new Rows(clause.builder().plan(), rows.scope()), columns);
  }

  private Plan plan(List<Member> members) {
    List<DataType> types = keyTypes(members);
    List<Member> ordered =
        members.stream().sorted(Comparator.comparing(Member::preserved).reversed()).toList();
    Member first = ordered.get(0);
    JoinKind forOthers = first.preserved() ? JoinKind.LEFT : JoinKind.INNER;
    Plan plan = first.rows().plan();
    List<Expression> keys = keys(first, types);
    for (Member next : ordered.subList(1, ordered.size())) {
      List<Expression> nextKeys = keys(next, types);
      Expression condition = new Comparisons(calls).equal(keys, nextKeys);
      JoinKind kind = next.preserved() ? JoinKind.FULL : forOthers;
      plan = new Join(kind, plan, next.rows().plan(), condition, null);
      keys = next.preserved() ? either(keys, nextKeys) : keys;
    }
    return plan;
  }

  /** Each key has one type in all the tables, so the order of the joins cannot matter. */
  private static List<DataType> keyTypes(List<Member> members) {
    List<DataType> types = new ArrayList<>();
    members.get(0).keys().forEach(key -> types.add(key.type()));
    for (Member member : members) {
      if (member.keys().size() != types.size()) {
        throw new SkepException("Each table of a UNIQUEJOIN needs the same number of keys");
      }
      for (int i = 0; i < types.size(); i++) {
        types.set(i, Comparisons.commonType(types.get(i), member.keys().get(i).type()));
      }
    }
    return types;
  }

  private List<Expression> keys(Member member, List<DataType> types) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> calls.convert(member.keys().get(i), types.get(i)))
        .toList();
  }

  private static List<Expression> either(List<Expression> first, List<Expression> second) {
    return IntStream.range(0, first.size())
        .<Expression>mapToObj(i -> new Coalesce(List.of(first.get(i), second.get(i))))
        .toList();
  }
}
