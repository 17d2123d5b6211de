-- A small ETL over a bike-hire scheme's log: load it raw, clean it into a partitioned table, report.
-- Run it from any folder, as often as you like:
--
--     bin/skep -f examples/bike-hire.hql
--
-- bike-hire.out is what it prints. The data is made up.

set hivevar:data=${system:skep.script.dir}/bike-hire;
set hivevar:price_per_minute=0.15;

create database if not exists bike_hire;
use bike_hire;

-- Extract. The log has one JSON object a line; some lines are sent twice, and one is cut short.
create table if not exists raw_trips (line string);
load data local inpath '${data}/trips.json' overwrite into table raw_trips;

create table if not exists stations (id int, name string, district string)
  row format delimited fields terminated by ',';
load data local inpath '${data}/stations.csv' overwrite into table stations;

-- Transform: one typed row for each trip, in a folder for each day.
create table if not exists trips (
  id int, started timestamp, origin int, destination int, minutes int, faults array<string>)
  partitioned by (day date);

insert overwrite table trips partition (day)
select distinct id, started, origin, destination, minutes,
       split(regexp_replace(faults, '[\\[\\]"]', ''), ','), to_date(started)
from raw_trips
lateral view json_tuple(line, 'trip', 'start', 'from', 'to', 'minutes', 'faults')
  fields as id, started, origin, destination, minutes, faults
where id is not null;

-- Report.
set hive.cli.print.header=true;
set hive.resultset.use.unique.column.names=false;

-- Each district's takings by day, and their running total.
select district, day, count(*) as trips, sum(minutes * ${price_per_minute}) as takings,
       sum(sum(minutes * ${price_per_minute})) over (partition by district order by day) as so_far
from trips join stations on trips.origin = stations.id
group by district, day
order by district, day;

-- What the mechanics should bring.
select fault, count(*) as reports
from trips lateral view explode(faults) each_fault as fault
group by fault
order by reports desc, fault;
