-- These decide which bucket holds a row, so they must be Hive's for every type.
select hash(1, 2), hash('é'), hash(cast('abc' as char(5))), hash(-5L), hash(1.5D), hash(cast(1.5 as float)), hash(true), hash(null);
--> 33	-1978	126145	4	1073217536	1069547520	1	0
select hash(100BD), hash(-0.015), hash(-12345678901234567890.123BD), hash(date '2020-01-01'), hash(timestamp '1960-01-01 00:00:01.25');
--> 3100	-462	-647166411	18262	-1247104864
select hash(array(1, 2)), hash(map(1, 2)), hash(struct(1, 'a')), hash(create_union(1, 5, 7)), hash(interval '-1 1:1:1.5' day to second);
--> 33	3	128	7	-496644507
select murmur_hash(1, 2), murmur_hash('ééé'), murmur_hash(5Y), murmur_hash(5S), murmur_hash(-5L), murmur_hash(1.5D), murmur_hash(cast(1.5 as float));
--> 2051117767	-1835047394	5	1783902114	-1904124550	76905473	-1009260869
select murmur_hash(1.5), murmur_hash(100BD), murmur_hash(0.0), murmur_hash(-12345678901234567890.123BD), murmur_hash(map(1, 2)), murmur_hash(interval '1' day);
--> 864210675	275017581	500407381	894658616	1321152927	2037707614
select murmur_hash(date '2020-01-01'), murmur_hash(timestamp '2020-01-01 00:00:01'), murmur_hash(timestamp '2020-01-01 00:00:01.5'), murmur_hash(timestamp '1960-01-01 00:00:01.25');
--> 1563350716	-1304026039	1723592754	-1976668750
