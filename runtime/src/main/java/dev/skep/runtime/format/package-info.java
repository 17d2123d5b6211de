/** File formats: each reads and writes rows behind {@code RowFormat}. Knows nothing of jobs. */
@NullMarked
package dev.skep.runtime.format;

import org.jspecify.annotations.NullMarked;
