/** Types, values and every built-in function. This module knows nothing of Hadoop or of plans. */
@NullMarked
package dev.skep.udfs;

import org.jspecify.annotations.NullMarked;
