CREATE TABLE readings (
  k INT, i INT, d DOUBLE, m DECIMAL(10,2), s STRING, ts TIMESTAMP, f FLOAT, b BOOLEAN, dt DATE, c CHAR(4));
INSERT INTO readings VALUES
  (1, 1, 0.1, 1.10, '1.5', '2020-01-01 00:00:01.5', 0.1, true, '2020-01-01', 'a'),
  (2, NULL, 0.2, 2.25, 'x', '2020-01-01 00:00:02', 0.2, false, '2020-01-02', 'b'),
  (3, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
  (4, 3, 0.3, 3.33, '4', '2020-01-01 00:00:04', 0.3, true, '2020-01-04', 'a'),
  (5, 7, 17.1, 9.99, '5', '2020-01-02 00:00:04', 0.7, true, '2020-01-05', 'c'),
  (6, NULL, 0.7, 0.01, '7', '2020-01-03 00:00:04', 0.9, true, '2020-02-01', 'd'),
  (7, 9, 0.9, 5, '1', '2020-01-03 00:00:04', 1.1, true, '2020-02-01', 'd'),
  (8, 10, -4.4, -8.5, '1', '2020-01-03 00:00:05', 1.1, true, '2020-02-03', 'd'),
  (9, 20, 1.3, 2, '1', '2020-01-03 00:00:09', 1.1, true, '2020-02-04', 'd');

SELECT count(*), count(i), count(m), sum(i), sum(d), sum(m), sum(s), sum(f), sum(ts),
  avg(i), avg(d), avg(m), avg(s), avg(CAST(m AS DECIMAL(35,5)))
FROM readings;
--> 9	7	8	53	16.2	15.18	20.5	5.500000052154064	1.26234720335E10	7.571428571428571	2.025	1.897500	2.9285714285714284	1.89750000
SELECT min(i), max(i), min(d), max(d), min(m), max(m), min(s), max(s), min(ts), max(ts), min(f), max(f),
  min(b), max(b), min(dt), max(dt), max(c), max(CAST(i AS TINYINT)), max(array(i, k)), max(struct(s, k))
FROM readings;
--> 1	20	-4.4	17.1	-8.50	9.99	1	x	2020-01-01 00:00:01.5	2020-01-03 00:00:09	0.1	1.1	false	true	2020-01-01	2020-02-04	d   	20	[20,9]	{"col1":"x","col2":2}
SELECT count(*), sum(i), avg(m), min(s), variance(d), corr(i, d), percentile(i, 0.5), collect_list(s),
  histogram_numeric(d, 2), approx_distinct(s)
FROM readings WHERE k < 0;
--> 0	NULL	NULL	NULL	NULL	NULL	NULL	[]	NULL	0
SELECT variance(i), var_samp(d), stddev(m), stddev_samp(f), covar_pop(i, d), covar_samp(i, d), corr(i, d),
  regr_count(i, d), regr_avgx(i, m), regr_avgy(i, m), regr_sxx(i, d), regr_syy(i, d), regr_sxy(i, d),
  regr_slope(i, d), regr_intercept(i, d), regr_r2(i, d)
FROM readings;
--> 35.38775510204082	40.299285714285716	4.868361505681352	0.42907708842558734	-2.7833333333333354	-3.3400000000000025	-0.06734311695037157	6	2.153333	8.333333333333334	275.3550000000001	223.33333333333334	-16.700000000000003	-0.06064898040711083	8.487988233371466	0.004535095400591423
SELECT percentile(i, 0.3), percentile(i, array(0, 0.45, 1)), percentile_cont(m, 0.3), percentile_disc(i, 0.4),
  percentile_cont(0.3) WITHIN GROUP (ORDER BY i DESC), percentile_disc(array(0.2, 0.7)) WITHIN GROUP (ORDER BY d),
  percentile_approx(d, 0.4), percentile_approx(k, array(0.3, 0.9), 4), histogram_numeric(k, 3),
  collect_list(s), collect_set(s), approx_distinct(s)
FROM readings;
--> 3.0	[1.0,5.800000000000001,20.0]	1.1900000000000002	7.0	9.2	[0.2,0.9]	0.22000000000000003	[2.0,7.6]	[{"x":2.0,"y":3.0},{"x":4.5,"y":2.0},{"x":7.5,"y":4.0}]	["1.5","x","4","5","7","1","1","1"]	["1.5","x","4","5","7","1"]	6
SELECT rank(3) WITHIN GROUP (ORDER BY i), rank(4) WITHIN GROUP (ORDER BY i DESC),
  rank(4) WITHIN GROUP (ORDER BY i NULLS FIRST), rank(4) WITHIN GROUP (ORDER BY i DESC NULLS LAST),
  dense_rank(8) WITHIN GROUP (ORDER BY i), percent_rank(8) WITHIN GROUP (ORDER BY i),
  cume_dist(3, 3) WITHIN GROUP (ORDER BY i, k)
FROM readings;
--> 2	5	6	7	4	0.4444444444444444	0.3
SELECT ngrams(array(s, c, s), 2, 2), context_ngrams(array(array(s, c), array(c, s)), array('d', NULL), 2)
FROM readings WHERE s IS NOT NULL;
--> [{"ngram":["1","d"],"estfrequency":3.0},{"ngram":["d","1"],"estfrequency":3.0}]	[{"ngram":["1"],"estfrequency":3.0},{"ngram":["7"],"estfrequency":1.0}]

SELECT sum(9223372036854775807L - k) FROM readings;
--! Integer overflow: the sum 83010348331692982218 does not fit BIGINT; cast the values to DECIMAL(38,0), or set skep.integer.overflow=wrap
SELECT sum(dt) FROM readings;
--! sum takes numbers, not date; CAST the argument
SELECT percentile_approx(d, 1.5) FROM readings;
--! percentile_approx takes fractions from 0 to 1, not 1.5

-- A NULL within a nested value is neither the least nor the greatest.
select min(pair), max(pair) from (select explode(array(array(1, null), array(1, 5), array(1, 7))) pair) t;
--> [1,5]	[1,7]
