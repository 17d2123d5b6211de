SET hive.local.time.zone=Asia/Tokyo;
SELECT date_format('2020-05-15 10:11:12.123456', 'EEEE e w D a hh SSS z'), date_format('2021-01-02', 'YYYY w'),
  date_format('2020-05-15', 'ii'), from_unixtime(0), from_unixtime(1600000000000), from_unixtime(1, 'HH Z');
--> Friday 6 20 136 AM 10 123 JST	2021 1	NULL	1970-01-01 09:00:00	+52671-12-25 21:26:40	09 +0900
SELECT unix_timestamp('2020-05-15'), unix_timestamp('2020-05-15 00:00:00'), unix_timestamp('2020-5-15 1:1:1.5'),
  unix_timestamp('2020-05-15 25:00:00'), unix_timestamp(DATE '2020-05-15'), unix_timestamp('2020-05', 'yyyy-MM'),
  unix_timestamp('2020-02-30', 'yyyy-MM-dd'), unix_timestamp('15/may/2020:10:11:12 +0200', 'dd/MMM/yyyy:HH:mm:ss Z');
--> NULL	1589468400	1589472061	NULL	1589468400	NULL	1582902000	1589530272
SELECT from_utc_timestamp('2020-05-15 10:11:12.123456', 'PST'), from_utc_timestamp(1000, 'GMT+8'),
  from_utc_timestamp(1000.5, 'Asia/Tokyo'), to_utc_timestamp('2020-03-08 02:30:00', 'America/Los_Angeles'),
  to_utc_timestamp('2020-11-01 01:30:00', 'America/Los_Angeles');
--> 2020-05-15 03:11:12.123456	1970-01-01 08:00:01	1970-01-01 09:16:40.5	2020-03-08 10:30:00	2020-11-01 08:30:00
SELECT hour(t), to_date(t), floor_day(t), unix_timestamp(t), date_format(t, 'dd HH')
FROM (SELECT CAST('2020-05-15 20:11:12 UTC' AS TIMESTAMP WITH LOCAL TIME ZONE) t) one;
--> 5	2020-05-16	2020-05-16 00:00:00.0 Asia/Tokyo	1589573472	16 05

SET hive.datetime.formatter=SIMPLE;
SELECT unix_timestamp('2020-05', 'yyyy-MM'), unix_timestamp('2020-5-32 x', 'yyyy-MM-dd'), date_format('2020-05-15', 'u');
--> 1588258800	1590937200	5
SET hive.datetime.formatter=DATETIME;

SELECT CAST(t AS STRING FORMAT 'yyyy-mm-ddthh24:mi:ss.ffz'), CAST(t AS STRING FORMAT 'Day FMmonth FMDD hh12 p.m. FF1'),
  CAST(t AS STRING FORMAT 'IYYY IW ID D Q WW W DDD SSSSS RR "at" DY'), CAST(t AS VARCHAR(5) FORMAT 'YYYY-MM')
FROM (SELECT TIMESTAMP '2021-01-03 00:04:05.06' t) one;
--> 2021-01-03T00:04:05.06Z	Sunday    january 3 12 a.m. 0	2020 53 07 1 1 01 1 003 00245 21 at SUN	2021-
SELECT CAST('2020/ 2.3' AS DATE FORMAT 'YYYY-MM-DD'), CAST('2020-2-3' AS DATE FORMAT 'FXYYYY-MM-DD'),
  CAST('2020-02-30' AS DATE FORMAT 'YYYY-MM-DD'), CAST('2020-53-7' AS DATE FORMAT 'IYYY-IW-ID'),
  CAST('2019-53-7' AS DATE FORMAT 'IYYY-IW-ID'), CAST('2020 060 12:30 a.m.' AS TIMESTAMP FORMAT 'YYYY DDD HH:MI PM'),
  CAST('20200102 10:00:00.12 -02' AS TIMESTAMP FORMAT 'YYYYMMDD HH24:MI:SS.FF TZH');
--> 2020-02-03	NULL	NULL	2021-01-03	NULL	2020-02-29 00:30:00	2020-01-02 10:00:00.12

SELECT CAST('2020' AS DATE FORMAT 'YYYY');
--! The FORMAT pattern 'YYYY' is not valid: to read a date it needs just a year with MM and DD, a year with DDD, or IYYY with IW and ID
SELECT from_unixtime(1, 'iii');
--! The date pattern 'iii' is not valid: Unknown pattern letter: i
SELECT from_utc_timestamp('2020-05-15', 'Mars/Olympus');
--! Unknown time zone 'Mars/Olympus'; use a name such as Europe/Paris or an offset such as +01:00
