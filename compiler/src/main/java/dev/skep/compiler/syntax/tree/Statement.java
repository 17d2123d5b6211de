package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.StorageFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a script. */
public sealed interface Statement
    permits QueryStatement,
        InsertStatement,
        CreateTable,
        CreateTableAs,
        AlterTable,
        Ddl,
        Show,
        Describe,
        Statement.Explain,
        Statement.Load,
        Statement.Restore,
        Statement.Analyze {
  Position position();

  /**
   * EXPLAIN. Of Hive's modifiers only ANALYZE, LOGICAL and CBO change what is done.
   *
   * @param analyze whether the statement is also run, and measured
   * @param logical whether the optimized plan is shown, and not its jobs
   */
  record Explain(Position position, boolean analyze, boolean logical, Statement statement)
      implements Statement {}

  /**
   * LOAD DATA.
   *
   * @param partition the entries of the PARTITION clause, or none
   * @param format that of the files, if the statement names one
   */
  record Load(
      Position position,
      boolean local,
      String path,
      boolean overwrite,
      TableReference table,
      List<PartitionValue> partition,
      @Nullable StorageFormat format)
      implements Statement {}

  /** RESTORE TABLE. */
  record Restore(Position position, TableReference table) implements Statement {}

  /**
   * {@code ANALYZE TABLE ... COMPUTE STATISTICS}.
   *
   * @param partition the entries of the PARTITION clause, or none
   * @param columns those named after FOR COLUMNS; none means all
   */
  record Analyze(
      Position position,
      TableReference table,
      List<PartitionValue> partition,
      boolean noScan,
      boolean forColumns,
      List<Name> columns)
      implements Statement {}
}
