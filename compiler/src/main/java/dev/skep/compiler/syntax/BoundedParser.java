package dev.skep.compiler.syntax;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.UnbufferedTokenStream;

/** The parser, which refuses to recurse past the {@link Limits}. */
final class BoundedParser extends HiveQlParser {
  /** For each rule, how many of its calls have begun and not ended. */
  private final int[] open = new int[ruleNames.length];

  BoundedParser(String text) {
    super(new UnbufferedTokenStream<>(new KeywordLexer(text)));
  }

  /** Every cycle in the grammar passes through one of the rules that are counted here. */
  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    super.enterRule(context, state, rule);
    int enclosing = open[rule]++;
    if (rule == RULE_select && enclosing > Limits.SUBQUERY_NESTING) {
      throw Limits.tooManySubqueries(Terminals.position(context));
    }
    if (enclosing > Limits.DEPTH
        && (rule == RULE_expression
            || rule == RULE_query
            || rule == RULE_relation
            || rule == RULE_type)) {
      throw Limits.tooDeep(Terminals.position(context), ruleNames[rule]);
    }
  }

  @Override
  public void exitRule() {
    open[getContext().getRuleIndex()]--;
    super.exitRule();
  }
}
