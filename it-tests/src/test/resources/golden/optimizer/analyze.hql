create table pets (name string, age int, tame boolean, tricks array<string>);
insert into pets select 'rex', 3, true, array('sit') union all select 'tigger', null, false, array('bounce');

analyze table pets compute statistics noscan;
-- only: num|total
show tblproperties pets;
--> numFiles	1
--> totalSize	38

analyze table pets compute statistics for columns;
-- only: num|total
show tblproperties pets;
--> numFiles	1
--> numRows	2
--> totalSize	38
describe formatted pets name;
--> col_name            	name                
--> data_type           	string              
--> min                 	                    
--> max                 	                    
--> num_nulls           	0                   
--> distinct_count      	2                   
--> avg_col_len         	4.5                 
--> max_col_len         	6                   
--> num_trues           	                    
--> num_falses          	                    
--> bit_vector          	                    
--> comment             	from deserializer   
describe formatted pets age;
--> col_name            	age                 
--> data_type           	int                 
--> min                 	3                   
--> max                 	3                   
--> num_nulls           	1                   
--> distinct_count      	1                   
--> avg_col_len         	                    
--> max_col_len         	                    
--> num_trues           	                    
--> num_falses          	                    
--> bit_vector          	                    
--> comment             	from deserializer   

-- A result never comes from the recorded figures.
insert into pets select 'tom', 1, true, array('nap');
select count(*), max(age) from pets;
--> 3	3

create table walks (metres int) partitioned by (day int);
insert into walks values (100, 1), (250, 1), (80, 2);
alter table walks add partition (day = 3);
analyze table walks partition (day = 1) compute statistics for columns metres;
-- only: min|max\s
describe formatted walks partition (day = 1) metres;
--> min                 	100                 
--> max                 	250                 
analyze table walks partition (day) compute statistics;
-- only: numRows
describe formatted walks partition (day = 2);
--> 	numRows             	1                   
-- only: numRows
describe formatted walks partition (day = 3);
--> 	numRows             	0                   

analyze table walks compute statistics for columns meters;
--! default.walks has no column meters; did you mean metres?
create view long_walks as select * from walks where metres > 99;
analyze table long_walks compute statistics;
--! default.long_walks is a view; analyze the tables that it reads
