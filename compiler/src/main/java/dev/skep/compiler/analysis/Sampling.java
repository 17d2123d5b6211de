package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.typing.Comparisons;
import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.compiler.plan.Limit;
import dev.skep.compiler.syntax.tree.Relation;
import dev.skep.runtime.catalog.Catalog;
import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.SkepException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans TABLESAMPLE. Every kind chooses rows, so no sample depends on how files are laid out. */
final class Sampling {
  private final Rows rows;
  private final @Nullable Table table;
  private final Clause clause;
  private final Context context;

  /** Samples {@code rows}, which are those of {@code table} unless a query gives them. */
  Sampling(Rows rows, @Nullable Table table, Surroundings surroundings) {
    this.rows = rows;
    this.table = table;
    this.clause = Clause.over("TABLESAMPLE", rows, surroundings);
    this.context = surroundings.context();
  }

  Rows apply(Relation.Sample sample) {
    PlanBuilder builder = clause.builder();
    if (sample instanceof Relation.Sample.Rows first) {
      builder.add(plan -> new Limit(plan, 0, first.rows()));
    } else {
      builder.filter(Mistakes.at(sample.position(), () -> condition(sample)));
    }
    return new Rows(builder.plan(), rows.scope());
  }

  private Expression condition(Relation.Sample sample) {
    if (sample instanceof Relation.Sample.Bucket bucket) {
      return inBucket(bucket);
    }
    if (sample instanceof Relation.Sample.Percent share) {
      if (share.percent() < 0 || share.percent() > 100) {
        throw new SkepException("A sample must be between 0 and 100 PERCENT");
      }
      return byChance(share.percent() / 100);
    }
    return byChance(((Relation.Sample.Bytes) sample).bytes() / (double) Math.max(1, tableBytes()));
  }

  private Expression inBucket(Relation.Sample.Bucket sample) {
    if (sample.bucket() < 1 || sample.bucket() > sample.buckets()) {
      throw new SkepException(
          "The bucket must be between 1 and " + sample.buckets() + ", not " + sample.bucket());
    }
    List<Expression> keys =
        sample.keys().isEmpty() ? bucketColumns() : clause.arguments(sample.keys());
    return new Comparisons(context.calls())
        .equal(
            Buckets.number(table, sample.buckets(), keys, context),
            Literals.of(sample.bucket() - 1));
  }

  private List<Expression> bucketColumns() {
    if (table == null || table.bucketing() == null) {
      throw new SkepException(
          "The table has no buckets, so TABLESAMPLE needs ON with a column or rand()");
    }
    return table.bucketing().columns().stream()
        .<Expression>map(name -> rows.scope().find(null, name).get(0).column())
        .toList();
  }

  private Expression byChance(double share) {
    Expression seed = Literals.of(context.environment().number("hive.sample.seednumber", 0));
    return share >= 1
        ? Literal.TRUE
        : new Comparison(
            Comparison.Operator.LESS, context.calls().call("rand", seed), Literals.of(share));
  }

  private long tableBytes() {
    Table stored = table;
    if (stored == null) {
      throw new SkepException("Only a stored table can be sampled by length; give ROWS or PERCENT");
    }
    Catalog catalog = context.catalog();
    return catalog.partitions(stored).stream()
        .flatMap(partition -> catalog.files(stored, partition).stream())
        .mapToLong(DataFile::length)
        .sum();
  }
}
