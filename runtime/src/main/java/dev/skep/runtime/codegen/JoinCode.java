package dev.skep.runtime.codegen;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.operator.BloomFilter;
import dev.skep.runtime.operator.BroadcastRows;
import dev.skep.runtime.operator.JoinTable;
import dev.skep.runtime.operator.KeptRows;
import dev.skep.runtime.operator.MergeGroup;
import dev.skep.runtime.spec.Channel;
import dev.skep.runtime.spec.JoinKey;
import dev.skep.runtime.spec.JoinKind;
import dev.skep.runtime.spec.RecordLayout;
import dev.skep.runtime.spec.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Appends joins. Hash joins and merge joins differ only in how they find a left row's matches. */
final class JoinCode {
  /**
   * A row's key for a broadcast, as Java expressions.
   *
   * @param missing whether it has a NULL that matches nothing
   * @param number the key itself if it is one long, and otherwise the hash of its bytes
   * @param bytes the sink that holds its bytes, which is empty if it is one long
   */
  private record Key(String missing, String number, String bytes, boolean isLong) {}

  /** What is done with each left row and its matches. */
  private record Pairing(
      JoinKind kind, List<Value> right, Expression residual, @Nullable Column mark) {}

  private final ClassBuilder code;
  private final ValueCode values;
  private final RecordCode records;
  private final Row row;

  JoinCode(ClassBuilder code, Row row) {
    this.code = code;
    this.values = new ValueCode(code);
    this.records = new RecordCode(code);
    this.row = row;
  }

  void build(Step.Build step) {
    String rows =
        code.resource(BroadcastRows.class, "rows", binding -> binding.host().broadcastRows());
    Key key = key(step.keys());
    code.line("if (%s) return;", key.missing);
    if (key.isLong) {
      code.line("%s.clear();", key.bytes);
    }
    records.writeRow(key.bytes, row.values(step.columns()));
    code.line("%s.add(%s, %s);", rows, key.number, key.bytes);
  }

  void filter(Step.KeyFilter step, String reject) {
    String filter =
        code.resource(
            BloomFilter.class, "filter", binding -> binding.host().keyFilter(step.broadcast()));
    Key key = key(step.keys());
    code.line("if (%s || !%s.mayContain(%s)) %s", key.missing, filter, key.number, reject);
  }

  void probe(Step.Probe step) {
    String lookup = lookup(step);
    String found = seek(lookup, step.keys());
    ClassBuilder.Body next = code.method("joined");
    pair(
        found,
        lookup,
        new Pairing(step.kind(), row.declare(step.right()), step.residual(), step.mark()),
        next);
    code.continueIn(next);
  }

  void keep(Step.Keep step) {
    String rows = keptRows(step.id());
    String bytes = code.newSink();
    code.line("if (%s) return;", writeKey(bytes, step.keys()));
    String keyLength = code.local(int.class, "keyLength", bytes + ".size()");
    records.writeRow(bytes, row.values(step.columns()));
    code.line("%s.add(%s, %s);", rows, bytes, keyLength);
  }

  void merge(Step.Merge step) {
    String rows = keptRows(step.kept());
    String bytes = code.newSink();
    String found =
        code.local(
            boolean.class,
            "found",
            code.format("!%s && %s.seek(%s)", writeKey(bytes, step.keys()), rows, bytes));
    ClassBuilder.Body next = code.method("joined");
    pair(
        found,
        rows,
        new Pairing(step.kind(), row.declare(step.right()), step.residual(), step.mark()),
        next);
    code.continueIn(next);
  }

  private String keptRows(int id) {
    return code.resource(KeptRows.class, "kept", binding -> binding.host().kept(id));
  }

  /** Appends {@code return false} for a file whose own values a leading join would reject. */
  void rejectFile(List<Step> steps, Set<Column> perFile) {
    Predicate<List<JoinKey>> known =
        keys ->
            !keys.isEmpty()
                && keys.stream().allMatch(key -> perFile.containsAll(key.value().columns()));
    for (Step step : steps) {
      if (step instanceof Step.KeyFilter filter) {
        if (known.test(filter.keys())) {
          filter(filter, "return false;");
        }
      } else if (step instanceof Step.Probe probe) {
        if (!probe.kind().keepsUnmatchedLeft() && known.test(probe.keys())) {
          code.line("if (!%s) return false;", seek(lookup(probe), probe.keys()));
        }
      } else if (!(step instanceof Step.Filter || step instanceof Step.Project)) {
        return;
      }
    }
  }

  private String lookup(Step.Probe step) {
    return code.resource(
        JoinTable.Lookup.class,
        "lookup",
        binding -> binding.host().table(step.broadcast()).new Lookup());
  }

  private String seek(String lookup, List<JoinKey> keys) {
    Key key = key(keys);
    return code.local(
        boolean.class,
        "found",
        code.format(
            "!%s && %s.seek(%s)",
            key.missing, lookup, key.isLong ? key.number : key.number + ", " + key.bytes));
  }

  private Key key(List<JoinKey> keys) {
    String bytes = code.newSink();
    if (keys.isEmpty()) {
      return new Key("false", "0L", bytes, true);
    }
    if (keys.size() == 1
        && !keys.get(0).nullSafe()
        && Representation.of(keys.get(0).value().type()) == Representation.LONG) {
      row.decode(JoinKey.values(keys));
      Value value = new ExpressionCode(code, row).evaluate(keys.get(0).value());
      return new Key(value.isNull(), value.value(), bytes, true);
    }
    return new Key(writeKey(bytes, keys), records.hash(bytes), bytes, false);
  }

  /**
   * Puts the keys in the sink, as a sort would. Returns the test for a NULL that matches nothing.
   */
  private String writeKey(String bytes, List<JoinKey> keys) {
    row.decode(JoinKey.values(keys));
    String missing = code.field(boolean.class, "missing");
    code.line("%s = false;", missing);
    code.line("%s.clear();", bytes);
    code.forEach(
        keys,
        key -> {
          Value value = new ExpressionCode(code, row).evaluate(key.value());
          if (!key.nullSafe()) {
            code.line("%s |= %s;", missing, value.isNull());
          }
          records.writeKey(bytes, value, false, false);
        });
    return missing;
  }

  /**
   * Appends the reducer's side of a merge join, whose current record is in the field {@code block}.
   */
  void merge(String block, RecordLayout left, Channel.MergeJoin join) {
    String group =
        code.resource(
            MergeGroup.class,
            "group",
            binding ->
                binding
                    .pipeline()
                    .own(new MergeGroup(binding.host().operatorBytes(), binding.spillFile())));
    ClassBuilder.Body endGroup = code.method("endGroup");
    ClassBuilder.Body loneRight = code.method("loneRight");
    ClassBuilder.Body next = code.method("joined");
    String in = code.newSource();
    code.line(
        "if (!%s.hasKeyOf(%s)) { %s; %s.restart(%s); }", group, block, endGroup, group, block);
    code.atFinish(() -> code.line("%s;", endGroup));
    String tag = code.local(int.class, "tag", code.format("%s.tag(%s)", MergeGroup.class, block));
    code.line("if (%s == %s) { %s.add(%s); return; }", tag, MergeGroup.RIGHT, group, block);
    code.line(
        "if (%s == %s) { %s.pointAt(%s.bytes(), %s.keyEnd()); %s; return; }",
        tag, MergeGroup.LONE_RIGHT, in, block, block, loneRight);
    String found = code.local(boolean.class, "found", group + ".rewind()");
    if (!join.kind().keepsUnmatchedLeft()) {
      code.line("if (!%s) return;", found);
    }
    records.readRecord(block, left, row);
    List<Value> right = row.declare(join.right());
    pair(found, group, new Pairing(join.kind(), right, join.residual(), join.mark()), next);
    if (join.kind().keepsUnmatchedRight()) {
      code.in(
          endGroup,
          () -> {
            code.line("%s.rewind();", group);
            code.line("while (%s.next(%s)) if (!%s.isMatched()) %s;", group, in, group, loneRight);
          });
      code.in(
          loneRight,
          () -> {
            code.forEach(row.values(left.columns()), values::assignNull);
            records.readRow(in, right);
            code.line("%s;", next);
          });
    }
    code.continueIn(next);
  }

  /** Calls {@code next} for each output row of one left row. */
  private void pair(String found, String matches, Pairing pairing, ClassBuilder.Body next) {
    JoinKind kind = pairing.kind;
    if (!kind.keepsUnmatchedLeft()) {
      code.line("if (!%s) return;", found);
    }
    row.decode(List.of(pairing.residual));
    String in = code.newSource();
    String matched = code.local(boolean.class, "matched", "false");
    code.block(
        code.format("while (%s && %s.next(%s))", found, matches, in),
        () -> {
          code.line("if (!wantsMore(%s)) return;", code.place());
          records.readRow(in, pairing.right);
          code.line(
              "if (!%s) continue;",
              new ExpressionCode(code, row).evaluate(pairing.residual).isTrue());
          code.line("%s = true;", matched);
          if (kind.keepsUnmatchedRight()) {
            code.line("%s.markMatched();", matches);
          }
          code.line(kind.outputsRight() ? next + ";" : "break;");
        });
    if (pairing.mark != null) {
      values.assignPresent(row.declare(List.of(pairing.mark)).get(0), matched);
      code.line("%s;", next);
    } else if (kind == JoinKind.SEMI) {
      code.line("if (%s) %s;", matched, next);
    } else if (kind.keepsUnmatchedLeft()) {
      code.when(
          "!" + matched,
          () -> {
            code.forEach(pairing.right, values::assignNull);
            code.line("%s;", next);
          });
    }
  }
}
