package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.HiveQlParser.BranchContext;
import dev.skep.compiler.syntax.HiveQlParser.DataContext;
import dev.skep.compiler.syntax.HiveQlParser.DirectoryTargetContext;
import dev.skep.compiler.syntax.HiveQlParser.TableTargetContext;
import dev.skep.compiler.syntax.HiveQlParser.TargetContext;
import dev.skep.compiler.syntax.tree.FormatClauses;
import dev.skep.compiler.syntax.tree.InsertStatement;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.QueryStatement;
import dev.skep.compiler.syntax.tree.Relation;
import dev.skep.compiler.syntax.tree.Statement;
import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.StorageFormat;
import java.util.List;

/** Builds the statements that read rows: queries and inserts. */
final class DataStatementBuilder {
  private DataStatementBuilder() {}

  static Statement build(DataContext context) {
    Position position = Terminals.position(context);
    if (context.tail() != null) {
      Query body = QueryBuilder.continued(firstTerm(context), context.tail());
      return new QueryStatement(position, QueryBuilder.with(context.with(), body));
    }
    List<Query.CommonTable> with = QueryBuilder.commonTables(context.with());
    if (context.target() != null) {
      InsertStatement.Insert insert =
          new InsertStatement.Insert(target(context.target()), QueryBuilder.query(context.query()));
      return new InsertStatement(position, with, null, List.of(insert));
    }
    return new InsertStatement(
        position,
        with,
        RelationBuilder.relation(context.relation()),
        context.branch().stream().map(DataStatementBuilder::branch).toList());
  }

  private static Query firstTerm(DataContext context) {
    if (context.select() != null) {
      return SelectBuilder.select(context.select());
    }
    if (context.values() != null) {
      return SelectBuilder.values(context.values());
    }
    if (context.query() != null) {
      return QueryBuilder.query(context.query());
    }
    return SelectBuilder.select(
        RelationBuilder.relation(context.relation()), context.sourcedSelect());
  }

  private static InsertStatement.Insert branch(BranchContext context) {
    Relation source = new Relation.CommonSource(Terminals.position(context));
    Query select = SelectBuilder.select(source, context.sourcedSelect());
    return new InsertStatement.Insert(
        target(context.target()), OrderingBuilder.ordered(select, context.ordering()));
  }

  private static InsertStatement.Target target(TargetContext context) {
    if (context instanceof DirectoryTargetContext directory) {
      FormatClauses format = FormatBuilder.clauses(directory.rowFormat(), directory.fileFormat());
      return new InsertStatement.IntoDirectory(
          Terminals.position(context),
          Terminals.string(directory.string()),
          directory.LOCAL() != null,
          format.applyTo(StorageFormat.TEXT));
    }
    TableTargetContext table = (TableTargetContext) context;
    return new InsertStatement.IntoTable(
        Terminals.position(context),
        Terminals.table(table.tableName()),
        ExpressionBuilder.partition(table.partitionSpec()),
        Terminals.names(table.nameList()),
        mode(table));
  }

  private static Destination.Mode mode(TableTargetContext context) {
    if (context.ifNotExists() == null) {
      return context.INTO() == null ? Destination.Mode.OVERWRITE : Destination.Mode.APPEND;
    }
    if (context.INTO() != null) {
      throw Terminals.mistake(context.ifNotExists(), "IF NOT EXISTS goes with INSERT OVERWRITE");
    }
    return Destination.Mode.IF_ABSENT;
  }
}
