@tool
extends RefCounted
## Threads that run one function over a list of keys. They are not Godot's pool, in which a bake
## that takes seconds would hold up physics and rendering. They end when this is freed.


class Queue:
	var mutex := Mutex.new()
	var has_work := Semaphore.new()
	var has_result := Semaphore.new()
	var waiting: Array[Vector3i] = []
	## Being worked on, or in `results`.
	var begun: Dictionary[Vector3i, bool] = {}
	var results: Array[Array] = []
	var is_closed := false

	func serve(work: Callable) -> void:
		mutex.lock()
		while not is_closed:
			if waiting.is_empty():
				mutex.unlock()
				has_work.wait()
				mutex.lock()
				continue
			var key: Vector3i = waiting.pop_front()
			begun[key] = true
			mutex.unlock()
			var result: Variant = work.call(key)
			mutex.lock()
			results.append([key, result])
			has_result.post()
		mutex.unlock()


var _queue := Queue.new()
var _threads: Array[Thread] = []


## `work` takes a key. It must not touch the scene.
func _init(work: Callable, thread_count: int) -> void:
	for i in thread_count:
		_threads.append(Thread.new())
		_threads[i].start(_queue.serve.bind(work))


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	_queue.mutex.lock()
	_queue.is_closed = true
	_queue.mutex.unlock()
	_queue.has_work.post(_threads.size())
	for thread in _threads:
		thread.wait_to_finish()


## Replaces the keys that are waiting. The first is done first.
func request(keys: Array[Vector3i]) -> void:
	_queue.mutex.lock()
	var was_idle := _queue.waiting.is_empty()
	_queue.waiting = keys.filter(func(key: Vector3i) -> bool: return key not in _queue.begun)
	if was_idle and _queue.waiting:
		_queue.has_work.post(_threads.size())
	_queue.mutex.unlock()


## Returns [key, result], or nothing if none is finished and `should_wait` is false.
func take(should_wait := false) -> Array:
	if should_wait:
		_queue.has_result.wait()
	elif not _queue.has_result.try_wait():
		return []
	_queue.mutex.lock()
	var finished: Array = _queue.results.pop_front()
	_queue.begun.erase(finished[0])
	_queue.mutex.unlock()
	return finished
