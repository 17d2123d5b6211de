-- Runs of rows that match a pattern.
create table readings (probe string, tick int, heat int);
insert into readings values ('a',1,30),('a',2,31),('a',3,10),('a',4,32),('a',5,33),('a',6,34),('b',1,5),('b',2,40),('b',3,6),('b',4,7),('c',1,50);

-- A path can start at every row. The path of a5 shows that + stops before the last row.
select * from matchpath(on readings partition by probe order by tick
  arg1('HOT.HOT+'), arg2('hot'), arg3(heat > 20), arg4('probe, tick, size(tpath), tpath[1].heat as second_heat')) m order by probe, tick;
--> a	1	2	31
--> a	4	2	33
--> a	5	1	NULL

-- * can take no row. It takes a last row that it reaches, so none is left for b4.
select * from matchpath(on readings r distribute by probe sort by tick
  arg1('HOT*.COLD'), arg2('HOT'), arg3(r.heat > 20), arg4('COLD'), arg5(heat <= 20), arg6('select probe, tick, tpath.tick as ticks')) m order by probe, tick;
--> a	1	[1,2,3]
--> a	2	[2,3]
--> a	3	[3]
--> b	1	[1]
--> b	2	[2,3]
--> b	3	[3]

-- A path holds whole rows, in the order of the partition.
select * from matchpath(on (select probe, tick, heat from readings) r partition by probe order by tick desc
  arg1('COLD.HOT*'), arg2('HOT'), arg3(heat > 20), arg4('COLD'), arg5(heat <= 20), arg6('probe, tick, tpath')) m order by probe, tick;
--> a	3	[{"probe":"a","tick":3,"heat":10},{"probe":"a","tick":2,"heat":31},{"probe":"a","tick":1,"heat":30}]
--> b	1	[{"probe":"b","tick":1,"heat":5}]
--> b	3	[{"probe":"b","tick":3,"heat":6},{"probe":"b","tick":2,"heat":40},{"probe":"b","tick":1,"heat":5}]
--> b	4	[{"probe":"b","tick":4,"heat":7}]

-- It holds the starting row even if the pattern takes none.
select * from matchpath(on (select tick, heat from readings where probe='b') r order by tick
  arg1('HOT*'), arg2('HOT'), arg3(heat > 20), arg4('tick, tpath.tick as ticks')) m order by tick;
--> 1	[1]
--> 2	[2]
--> 3	[3]
--> 4	[4]

-- + gives no row back, so only the last row is ever left for the same symbol.
select * from matchpath(on readings partition by probe order by tick
  arg1('HOT+.HOT'), arg2('HOT'), arg3(heat > 20), arg4('probe, tick, size(tpath) n')) m order by probe, tick;
--> a	4	3
--> a	5	2
--> a	6	1
--> c	1	1

-- A filter on the result does not hide rows from the pattern. NULL meets no condition.
select tick, matchpath_col_2 from matchpath(on readings partition by probe order by tick
  arg1('HOT.HOT'), arg2('HOT'), arg3(nullif(heat, 34) > 20), arg4('probe, tick, tpath[1].heat')) m
where probe = 'a' and tick in (4, 5);
--> 4	33

-- The name stays free for other uses.
select matchpath.matchpath from (select 1 matchpath) matchpath;
--> 1

select * from matchpath(on readings arg1('HOT.HOTT'), arg2('HOT'), arg3(heat > 20), arg4('tick')) m;
--! Unknown symbol 'HOTT' in the pattern; did you mean hot?
select * from matchpath(on readings arg1('HOT'), arg2('HOT'), arg3('tick')) m;
--! matchpath takes a pattern, then a name and a condition for each symbol, and then a select list
select * from matchpath(on readings arg1(probe), arg2('HOT'), arg3(heat > 20), arg4('tick')) m;
--! The pattern of matchpath must be a constant string
select * from matchpath(on readings arg1('HOT'), arg2('HOT'), arg3(heat > 20), arg4('size(tpat)')) m;
--! In the last argument of matchpath: Unknown column tpat in the select list; did you mean tpath?
select * from noop(on readings partition by probe);
--! NOOP is not supported: use window functions on the table itself
