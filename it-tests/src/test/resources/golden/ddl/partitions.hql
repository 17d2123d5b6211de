create table sales (n int) partitioned by (month int, city string);
alter table sales add partition (month='01', city='Oslo') partition (city='a/b', month=2)
  partition (month=10, city='Lima') partition (month=null, city='Lima');
alter table sales add partition (month=1, city='Oslo');
alter table sales add if not exists partition (month=1, city='Oslo');
alter table sales add partition (month=1);
alter table sales add partition (month='May', city='Oslo');
alter table sales add partition (mnoth=1, city='Oslo');
show partitions sales;
show partitions sales partition (city='Lima');
show partitions sales where month > 1 order by month desc limit 1;

insert into sales partition (month=1, city='Oslo') values (5);
alter table sales partition (month=1, city='Oslo') rename to partition (month=3, city='Oslo');
select * from sales;

create table old like sales;
alter table old exchange partition (month=3) with table sales;
select * from old;

-- Comparisons are made in the column's type, and none but = picks the partition of NULL.
alter table sales drop partition (month < 9);
show partitions sales;
alter table sales drop partition (month = 7);
alter table sales drop partition (month = '__HIVE_DEFAULT_PARTITION__'), partition (city != 'Lima');
show partitions sales;

dfs -mkdir -p /user/hive/warehouse/sales/month=04/city=Rome /user/hive/warehouse/sales/month=May/city=Rome;
dfs -rm -r -skipTrash /user/hive/warehouse/sales/month=10;
msck table sales;
msck repair table sales sync partitions;
show partitions sales;
dfs -rm -r -skipTrash /user/hive/warehouse/sales/month=May;
msck repair table sales;
