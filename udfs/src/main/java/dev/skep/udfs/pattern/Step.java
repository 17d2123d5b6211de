package dev.skep.udfs.pattern;

import java.util.stream.IntStream;

/**
 * One step of a regular expression that has no alternatives and no repeated groups.
 *
 * @param members by byte, whether a run may hold it
 * @param slot which bound of which group a {@link Kind#MARK} records
 */
@SuppressWarnings("ArrayRecordComponent") // The table is read for each byte, and never changed.
record Step(Kind kind, boolean[] members, int least, int most, int slot) {
  /** What a step does. The first three take a run of characters. */
  enum Kind {
    GREEDY,
    LAZY,
    POSSESSIVE,
    MARK,
    START,
    END
  }

  static Step at(Kind kind, int slot) {
    return new Step(kind, new boolean[0], 0, 0, slot);
  }

  boolean isRun() {
    return members.length > 0;
  }

  boolean sharesMemberWith(Step other) {
    return IntStream.range(0, members.length)
        .anyMatch(code -> members[code] && other.members[code]);
  }

  Step possessive() {
    return new Step(Kind.POSSESSIVE, members, least, most, slot);
  }
}
