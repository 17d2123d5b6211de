package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.HiveQlParser.CheckContext;
import dev.skep.compiler.syntax.HiveQlParser.ColumnConstraintContext;
import dev.skep.compiler.syntax.HiveQlParser.ColumnContext;
import dev.skep.compiler.syntax.HiveQlParser.ConstraintOptionContext;
import dev.skep.compiler.syntax.HiveQlParser.ReferenceContext;
import dev.skep.compiler.syntax.HiveQlParser.TableConstraintContext;
import dev.skep.compiler.syntax.HiveQlParser.WordContext;
import dev.skep.compiler.syntax.tree.ColumnDeclaration;
import dev.skep.compiler.syntax.tree.ConstraintDeclaration;
import dev.skep.compiler.syntax.tree.Name;
import dev.skep.runtime.catalog.Constraint;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;

/** Builds the declarations of columns and constraints. */
final class ColumnBuilder {
  private ColumnBuilder() {}

  static ColumnDeclaration column(ColumnContext context) {
    return new ColumnDeclaration(
        Terminals.name(context.word()),
        TypeBuilder.type(context.type()),
        Terminals.comment(context.comment(0)));
  }

  /** A column in a place where constraints cannot be declared. */
  static ColumnDeclaration unconstrained(ColumnContext context) {
    if (context.columnConstraint(0) != null) {
      throw Terminals.mistake(
          context.columnConstraint(0),
          "A constraint cannot be declared here; use ALTER TABLE ... CHANGE COLUMN afterwards");
    }
    return column(context);
  }

  static List<ConstraintDeclaration> constraints(ColumnContext column) {
    List<Name> columns = List.of(Terminals.name(column.word()));
    return column.columnConstraint().stream().map(each -> constraint(each, columns)).toList();
  }

  private static ConstraintDeclaration constraint(
      ColumnConstraintContext context, List<Name> columns) {
    if (context.DEFAULT() != null) {
      String value = Terminals.source(context.operand());
      return declare(context, Constraint.Kind.DEFAULT, columns, value);
    }
    if (context.NULL() != null) {
      return declare(context, Constraint.Kind.NOT_NULL, columns, "");
    }
    return keyOrCheck(context, columns);
  }

  static ConstraintDeclaration constraint(TableConstraintContext context) {
    return keyOrCheck(context, Terminals.names(context.nameList()));
  }

  /** The constraints that are written alike beside a column and alone. */
  private static ConstraintDeclaration keyOrCheck(ParserRuleContext context, List<Name> columns) {
    CheckContext check = context.getRuleContext(CheckContext.class, 0);
    if (check != null) {
      return declare(context, Constraint.Kind.CHECK, columns, Terminals.source(check.expression()));
    }
    ReferenceContext reference = context.getRuleContext(ReferenceContext.class, 0);
    if (reference != null) {
      String target = Terminals.source(reference.tableName().start, reference.stop);
      return declare(context, Constraint.Kind.FOREIGN_KEY, columns, target);
    }
    boolean primary = context.getToken(HiveQlLexer.PRIMARY, 0) != null;
    return declare(
        context, primary ? Constraint.Kind.PRIMARY_KEY : Constraint.Kind.UNIQUE, columns, "");
  }

  private static ConstraintDeclaration declare(
      ParserRuleContext context, Constraint.Kind kind, List<Name> columns, String detail) {
    Name name = Terminals.optionalName(context.getRuleContext(WordContext.class, 0));
    boolean enabled =
        context.getRuleContexts(ConstraintOptionContext.class).stream()
            .allMatch(option -> option.DISABLE() == null && option.NOT() == null);
    return new ConstraintDeclaration(
        Terminals.position(context),
        name == null ? null : name.text(),
        kind,
        columns,
        detail,
        enabled);
  }
}
