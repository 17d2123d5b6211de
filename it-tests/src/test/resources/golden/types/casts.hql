-- Text to numbers: spaces and a fraction are ignored, and what does not fit is NULL.
select cast(' 12 ' as int), cast('1.9' as int), cast('-.5' as int), cast('1e2' as int), cast('' as int), cast('300' as tinyint);
--> 12	1	0	NULL	NULL	NULL
select cast('-9223372036854775808' as bigint), cast('9223372036854775808' as bigint);
--> -9223372036854775808	NULL
select cast('1d' as double), cast('NaN' as double), cast('nan' as double), cast('-Infinity' as float), cast('1e' as double);
--> 1.0	NaN	NULL	-Infinity	NULL
select cast('1.555' as decimal(5,2)), cast(' 1e2' as decimal(5,2)), cast('999.995' as decimal(5,2)), cast('.' as decimal(5,2));
--> 1.56	100.00	NULL	NULL
select cast('off' as boolean), cast('' as boolean), cast('FALSE' as boolean), cast('anything' as boolean);
--> false	false	false	true

-- Integers and doubles narrow as in Java; a decimal that is out of range is NULL.
select cast(300 as tinyint), cast(1e10 as int), cast(300.5 as tinyint), cast(-1.9 as int);
--> 44	2147483647	NULL	-1
select cast(cast(1.1 as float) as double), cast(cast(1.1 as float) as decimal(20,15)), cast(true as decimal(3,1));
--> 1.100000023841858	1.100000000000000	1.0

-- To text.
select cast(true as string), cast(1e7 as string), cast(cast(1.5 as decimal(5,2)) as string), cast(12345 as varchar(3));
--> TRUE	1.0E7	1.50	123
select array(cast('héllo' as char(2)), cast('a' as char(2))), length(cast('a  ' as char(5))), length(cast(cast('a' as char(3)) as binary));
--> ["hé","a "]	1	3
select cast(map(1, array('a"b', null)) as string), array(1.50, 100), named_struct('d', date '2020-01-02');
--> {1:["a\"b",null]}	[1.5,100]	{"d":"2020-01-02"}

-- Dates and timestamps.
select cast('2020-1-2' as date), cast('2020-01-02 junk' as date), cast('2021-02-29' as date), cast('20200102' as date);
--> 2020-01-02	2020-01-02	NULL	NULL
select cast('2020-1-2 3:4:5.60' as timestamp), cast('2020-01-02T03:04' as timestamp), cast('2020-01-02 03:04:05+01:00' as timestamp), cast('2020-01-02 03:04' as timestamp);
--> 2020-01-02 03:04:05.6	2020-01-02 03:04:00	2020-01-02 03:04:05	2020-01-02 00:00:00
select cast(timestamp '1969-12-31 23:59:59' as date), cast(date '2020-01-02' as timestamp);
--> 1969-12-31	2020-01-02 00:00:00
select cast('2020-01-02 03:04:05.12 America/Los_Angeles' as timestamp with local time zone);
--> 2020-01-02 11:04:05.12 UTC

-- An integer has no agreed unit of time, so the session must choose.
select cast(1500 as timestamp);
--! Casting int to timestamp is ambiguous; use from_unixtime(seconds), or set hive.strict.timestamp.conversion=false to count milliseconds
set hive.strict.timestamp.conversion=false;
select cast(1500 as timestamp), cast(-1.25 as timestamp), cast(timestamp '1970-01-01 00:01:00.5' as decimal(5,2)), cast(date '2020-01-01' as int);
--> 1970-01-01 00:00:01.5	1969-12-31 23:59:58.75	60.50	NULL
set hive.strict.timestamp.conversion=true;

select cast(1 as date);
--! Cannot cast int to date
select cast(array(1) as int);
--! Cannot cast array<int> to int

-- No decimal is read from a number whose exponent has three digits.
select cast('1e-99' as decimal(4,2)), cast('1e-100' as decimal(4,2)), cast(1e-99D as decimal(4,2)), cast(1e-100D as decimal(4,2));
--> 0.00	NULL	0.00	NULL

-- A year of five digits has a sign.
select date_add('9999-12-31', 1), date_sub('0001-01-01', 400);
--> +10000-01-01	-0001-11-28
