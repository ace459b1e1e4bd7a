// Runs submissions through WebGPU. The module says what to create and to dispatch; `src/count/gpu/device.rs` is the twin.

import type { GpuAdapter, GpuSetup, GpuStage, GpuSubmission } from '#core';

/** The flags of `GPUBufferUsage` and `GPUMapMode`, which TypeScript does not declare. */
const [MAP_READ, COPY_SRC, COPY_DST, STORAGE, INDIRECT] = [0x1, 0x4, 0x8, 0x80, 0x100];
const READ = 0x1;
const ERRORS: GPUErrorFilter[] = ['validation', 'internal', 'out-of-memory'];

interface Stage {
  pipeline: GPUComputePipeline;
  bindings: GPUBindGroup;
}

/** One adapter and its one device. Call `find`, then `open`, then `run` any number of times. */
export class Device {
  #adapter!: GPUAdapter;
  #device!: GPUDevice;
  #buffers: GPUBuffer[] = [];
  #stages: Stage[] = [];

  async find(): Promise<GpuAdapter> {
    const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
    if (!adapter) throw new Error('WebGPU offers no adapter');
    this.#adapter = adapter;
    const { info, limits } = adapter;
    return {
      // Most browsers keep the description to themselves.
      name: info.description || `${info.vendor} ${info.architecture}`.trim() || 'unnamed adapter',
      isSoftware: info.isFallbackAdapter === true,
      bindingBytes: Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize),
      workgroupBytes: limits.maxComputeWorkgroupStorageSize,
    };
  }

  async open({ bufferBytes, stages }: GpuSetup): Promise<void> {
    const { maxStorageBufferBindingSize, maxBufferSize, maxComputeWorkgroupStorageSize } = this.#adapter.limits;
    const requiredLimits = { maxStorageBufferBindingSize, maxBufferSize, maxComputeWorkgroupStorageSize };
    const device = await this.#adapter.requestDevice({ requiredLimits });
    this.#device = device;
    for (const kind of ERRORS) device.pushErrorScope(kind);
    const usage = STORAGE | COPY_SRC | COPY_DST | INDIRECT;
    this.#buffers = bufferBytes.map((size) => device.createBuffer({ size, usage }));
    this.#stages = await Promise.all(stages.map((stage) => this.#createStage(stage)));
    for (const error of await Promise.all(ERRORS.map(() => device.popErrorScope()))) {
      if (error) throw new Error(error.message);
    }
  }

  /** Submits at once, and resolves to the report. It rejects if the device is lost. */
  async run({ input, reportBytes, bucketBytes, widths, halves }: GpuSubmission): Promise<Uint32Array> {
    const device = this.#device;
    const [inputBuffer, report, buckets] = this.#buffers as [GPUBuffer, GPUBuffer, GPUBuffer];
    device.queue.writeBuffer(inputBuffer, 0, input);
    const encoder = device.createCommandEncoder();
    encoder.clearBuffer(report);
    encoder.clearBuffer(buckets, 0, bucketBytes);
    const pass = encoder.beginComputePass();
    for (const [index, { pipeline, bindings }] of this.#stages.entries()) {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindings);
      const width = widths[index];
      if (width === undefined) pass.dispatchWorkgroupsIndirect(this.#buffers.at(-1) as GPUBuffer, 0);
      else pass.dispatchWorkgroups(width, halves);
    }
    pass.end();
    const readback = device.createBuffer({ size: reportBytes, usage: MAP_READ | COPY_DST });
    encoder.copyBufferToBuffer(report, 0, readback, 0, reportBytes);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(READ);
    const words = new Uint32Array(readback.getMappedRange()).slice();
    readback.destroy();
    return words;
  }

  close(): void {
    this.#device?.destroy();
  }

  async #createStage({ source, bindings }: GpuStage): Promise<Stage> {
    const device = this.#device;
    const compute = { module: device.createShaderModule({ code: source }), entryPoint: 'main' };
    const pipeline = await device.createComputePipelineAsync({ layout: 'auto', compute });
    const entries = bindings.map((binding) => ({ binding, resource: { buffer: this.#buffers[binding] as GPUBuffer } }));
    return { pipeline, bindings: device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }) };
  }
}

export type Method = 'find' | 'open' | 'run';
export type GpuOrder = { kind: 'gpu'; id: number; method: Method; input: unknown };
export type GpuReply = { kind: 'gpu'; id: number; output?: unknown; failure?: string };

/** Calls a method for whoever sent the order, which may be another thread. */
export async function obey(device: Device, { kind, id, method, input }: GpuOrder): Promise<GpuReply> {
  try {
    return { kind, id, output: await device[method](input as never) };
  } catch (error) {
    return { kind, id, failure: (error as Error).message };
  }
}
